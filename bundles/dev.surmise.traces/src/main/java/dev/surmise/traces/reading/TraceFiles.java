package dev.surmise.traces.reading;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.core.Heap;
import dev.surmise.core.Problem;
import dev.surmise.traces.internal.reading.Alphabet;
import dev.surmise.traces.internal.reading.FileTraces;
import dev.surmise.traces.internal.reading.Formats;
import dev.surmise.traces.internal.reading.Head;
import dev.surmise.traces.internal.reading.Input;
import dev.surmise.traces.internal.reading.MethodNames;
import dev.surmise.traces.samples.Sample;
import dev.surmise.traces.samples.Trace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** Reads traces from files of any {@link TraceFormat}. It keeps the events and their lines, and never the text. */
public final class TraceFiles {
    private TraceFiles() {}

    /**
     * Reads each file by itself, so no trace goes on in the next one.
     *
     * @throws CancellationException if it is cancelled
     */
    public static Reading read(List<TraceSource> sources, ReadingOptions options, Cancellation cancellation)
            throws BadTraceFileException {
        return read(sources, options, Set.of(), cancellation);
    }

    /** As above. Of a JVM method's names, it prefers one that is known, such as a machine's events. */
    public static Reading read(
            List<TraceSource> sources, ReadingOptions options, Set<String> known, Cancellation cancellation)
            throws BadTraceFileException {
        Deque<TraceSource> begun = new ArrayDeque<>();
        try {
            return Heap.fit(() -> read(sources, options, known, cancellation, begun::add));
        } catch (BadInputException e) {
            throw new BadTraceFileException(begun.getLast().name(), e.problems().get(0));
        } catch (Input.Failure e) {
            throw new BadTraceFileException(begun.getLast().name(), e.reason());
        }
    }

    private static Reading read(
            List<TraceSource> sources,
            ReadingOptions options,
            Set<String> known,
            Cancellation cancellation,
            Consumer<TraceSource> begun)
            throws BadInputException, BadTraceFileException {
        Alphabet alphabet = new Alphabet();
        List<Trace> traces = new ArrayList<>();
        List<Note> notes = new ArrayList<>();
        for (TraceSource source : sources) {
            begun.accept(source);
            try (Input input = Input.open(source, cancellation)) {
                FileTraces found = new FileTraces(source.name(), alphabet, notes);
                Formats.reader(Formats.of(input.head(), options), input.head(), options)
                        .read(input, found);
                List<Trace> finished = found.finish();
                if (finished.isEmpty() && sources.size() > 1) {
                    found.note("no-traces", "The file has no traces.");
                }
                traces.addAll(finished);
            }
        }
        if (traces.isEmpty()) {
            String message = sources.size() == 1 ? "The file has no traces." : "None of the files has a trace.";
            throw new BadTraceFileException(sources.get(0).name(), Problem.error("no-traces", message));
        }
        return new Reading(new Sample(MethodNames.shorten(alphabet.names(), known), traces), notes);
    }

    /**
     * Looks only at the start of the file. Options that do not fit it are the preview's problem, and no exception.
     *
     * @throws BadTraceFileException if the file cannot be opened, or is no text
     */
    public static Preview preview(TraceSource source, ReadingOptions options) throws BadTraceFileException {
        try (Input input = Input.open(source, Cancellation.NEVER)) {
            Head head = input.head();
            TraceFormat format = Formats.of(head, options);
            try {
                return Formats.reader(format, head, options).preview();
            } catch (BadInputException e) {
                return head.preview(
                        format,
                        "line",
                        Preview.Roles.UNKNOWN,
                        Optional.of(e.problems().get(0)));
            }
        } catch (Input.Failure e) {
            throw new BadTraceFileException(source.name(), e.reason());
        }
    }
}
