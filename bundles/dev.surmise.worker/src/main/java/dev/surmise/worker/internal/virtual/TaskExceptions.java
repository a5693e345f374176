package dev.surmise.worker.internal.virtual;

import dev.surmise.worker.internal.protocol.Quotes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Remembers the exceptions that ended tasks. They are no outputs, so a broken timer would look like no timer. */
public final class TaskExceptions {
    private static final int MOST_PLACES = 3;
    private static final Map<String, String> BY_PLACE = new LinkedHashMap<>();

    private TaskExceptions() {}

    static synchronized void note(Throwable thrown) {
        if (BY_PLACE.size() < MOST_PLACES) {
            String name = thrown.getClass().getSimpleName();
            String place = Failures.place(thrown.getStackTrace());
            String message = thrown.getMessage() == null ? "" : " (" + Quotes.printable(thrown.getMessage()) + ")";
            BY_PLACE.putIfAbsent(name + place, "A task ended with " + name + message + place + ".");
        }
    }

    /** Sentences for the report, or none. */
    public static synchronized List<String> remarks() {
        List<String> remarks = new ArrayList<>(BY_PLACE.values());
        if (!remarks.isEmpty()) {
            remarks.add(
                    "A task's exception is no output. Unless your code handles it, what the task had left to do is missing.");
        }
        return remarks;
    }
}
