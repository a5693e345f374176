package dev.surmise.traces.internal.reading;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Heap;
import dev.surmise.core.Printable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the events of all files, and keeps them within the limits. */
public final class Alphabet {
    private static final int MOST_NAMES = 10_000;
    private static final int LONGEST_NAME = 1000;
    private static final int MOST_EVENTS = 100_000_000;

    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<String> names = new ArrayList<>();
    private int events;

    public List<String> names() {
        return names;
    }

    /** Counts one event. */
    char number(String name, int line) throws BadInputException {
        if (++events > MOST_EVENTS) {
            throw Errors.at(line, "too-many-events", "There are more events than the limit of 100 million.");
        }
        Heap.requireRoom(events);
        Integer number = numbers.get(name);
        return (char) (number == null ? add(name, line) : number);
    }

    private int add(String name, int line) throws BadInputException {
        requireText(name, line);
        if (name.length() > LONGEST_NAME) {
            throw Errors.at(
                    line,
                    "free-text",
                    "The event " + Printable.quote(name) + " is longer than the limit of 1,000 characters.");
        }
        if (names.size() == MOST_NAMES) {
            throw Errors.at(
                    line,
                    "free-text",
                    "There are more kinds of event than the limit of 10,000. Names such as " + Printable.quote(name)
                            + " seem to hold ids, times or other data.");
        }
        numbers.put(name, names.size());
        names.add(name);
        return names.size() - 1;
    }

    /** Two names would become one if their bytes could not be decoded. */
    static void requireText(String name, int line) throws BadInputException {
        if (name.indexOf('\uFFFD') >= 0) {
            throw Errors.at(line, "not-utf-8", Printable.quote(name) + " is not UTF-8 text. Save the file as UTF-8.");
        }
    }
}
