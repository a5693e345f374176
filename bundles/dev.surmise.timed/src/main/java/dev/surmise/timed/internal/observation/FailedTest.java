package dev.surmise.timed.internal.observation;

import dev.surmise.timed.internal.genome.Trace;
import dev.surmise.worker.SystemFailure;
import java.util.List;
import java.util.stream.IntStream;

/** The system failed in a test. */
public final class FailedTest extends Exception {
    private static final long serialVersionUID = 1L;

    private final SystemFailure.Kind kind;
    private final transient List<Trace> runs;

    FailedTest(SystemFailure failure, List<Trace> runs) {
        super(failure.getMessage(), failure);
        this.kind = failure.kind();
        this.runs = List.copyOf(runs);
    }

    /** Two runs that differ although their inputs did not. Both are cut where they part. */
    static FailedTest contradiction(Trace first, Trace second) {
        int position = 0;
        while (first.action(position) == second.action(position) && first.time(position) == second.time(position)) {
            position++;
        }
        long parting = Math.min(outputTime(first, position), outputTime(second, position));
        return new FailedTest(
                new SystemFailure(SystemFailure.Kind.CONTRADICTION, "The system answered one test in two ways."),
                List.of(upTo(first, position, parting), upTo(second, position, parting)));
    }

    public SystemFailure.Kind kind() {
        return kind;
    }

    /** What was seen until the failure; for a contradiction, both answers. */
    public List<Trace> runs() {
        return runs;
    }

    private static long outputTime(Trace trace, int position) {
        return trace.isOutput(position) ? trace.time(position) : Long.MAX_VALUE;
    }

    private static Trace upTo(Trace trace, int position, long time) {
        if (outputTime(trace, position) == time) {
            return trace.through(position);
        }
        Trace.Builder cut = new Trace.Builder();
        IntStream.range(0, position).forEach(i -> cut.add(trace.time(i), trace.action(i)));
        return cut.end(time);
    }
}
