package dev.surmise.traces.internal.reading;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Printable;
import dev.surmise.traces.reading.Note;
import dev.surmise.traces.samples.Label;
import dev.surmise.traces.samples.Trace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Collects the traces of one file, from whole lines or from rows that may be interleaved. */
public final class FileTraces {
    private final String source;
    private final Alphabet alphabet;
    private final List<Note> notes;
    private final List<Trace> finished = new ArrayList<>();
    private final List<@Nullable OpenTrace> begun = new ArrayList<>();
    private final Map<String, OpenTrace> open = new HashMap<>();
    private @Nullable String start;
    private boolean started;

    public FileTraces(String source, Alphabet alphabet, List<Note> notes) {
        this.source = source;
        this.alphabet = alphabet;
        this.notes = notes;
    }

    public void note(String code, String text) {
        notes.add(new Note(source, code, text));
    }

    void addLine(Label label, List<String> names, int line) throws BadInputException {
        char[] events = new char[names.size()];
        for (int i = 0; i < events.length; i++) {
            events[i] = alphabet.number(names.get(i), line);
        }
        String file = source;
        finished.add(new Trace(label, events, index -> file + ":" + line));
    }

    /** From now on, this event begins a new trace. It is the first event there if it begins with a letter or digit. */
    void startAt(Optional<String> event) {
        start = event.orElse(null);
    }

    /** The next row with this id begins a new trace. */
    void end(String id) {
        open.remove(id);
    }

    /** An empty event adds nothing but the trace itself. Empty for a marker, which belongs to no trace. */
    Optional<OpenTrace> addRow(String id, String event, int line) throws BadInputException {
        if (event.equals(start)) {
            started = true;
            end(id);
            if (event.isEmpty() || !Character.isLetterOrDigit(event.codePointAt(0))) {
                return Optional.empty();
            }
        }
        OpenTrace trace = open.get(id);
        if (trace == null) {
            Alphabet.requireText(id, line);
            trace = new OpenTrace(line);
            open.put(id, trace);
            begun.add(trace);
        }
        if (!event.isEmpty()) {
            trace.add(alphabet.number(event, line), line);
        }
        return Optional.of(trace);
    }

    /** In the order in which they began. */
    public List<Trace> finish() throws BadInputException {
        if (start != null && !started && !begun.isEmpty()) {
            throw new BadInputException(
                    "unknown-start", "No event is " + Printable.quote(start) + ", so no trace starts with it.");
        }
        open.clear();
        for (int i = 0; i < begun.size(); i++) {
            // Each is let go at once, so that the events are never held twice.
            finished.add(Objects.requireNonNull(begun.set(i, null)).finish(source));
        }
        return finished;
    }
}
