package dev.surmise.traces.internal.calls;

import dev.surmise.core.Words;
import dev.surmise.traces.internal.calls.Life.Failure;
import dev.surmise.worker.recording.RecordedCall;
import dev.surmise.worker.recording.RecordedCall.Outcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Tells the exceptions that the order of calls explains from those that arguments or data decide. Taking one of the
 * second kind for the first would forbid a call that is allowed, so in doubt an exception says nothing.
 */
public final class Throws {
    private static final long MIX = 0x9E3779B97F4A7C15L;

    private final List<Life> lives;
    private final Events events;
    /** Each method that returned, with the event before it. */
    private final Set<Step> steps = new HashSet<>();
    /** The exceptions that were thrown where, after the very same events, the call has also returned. */
    private final Set<Cause> refuted = new HashSet<>();

    private record Step(String before, String method) {}

    /** A {@code throw} statement. If no argument can have led there, the event before may still explain it. */
    private record Cause(String method, String exception, String thrownAt, String before) {}

    public Throws(List<Life> lives, Events events) {
        this.lives = lives;
        this.events = events;
        Map<Long, Set<Cause>> causes = new HashMap<>();
        for (Life life : lives) {
            long[] histories = histories(life);
            for (Failure failure : life.failures()) {
                causes.computeIfAbsent(
                                extend(
                                        histories[failure.after()],
                                        failure.call().method()),
                                key -> new HashSet<>())
                        .add(cause(life, failure));
            }
        }
        for (Life life : lives) {
            long[] histories = histories(life);
            for (int i = 0; i < life.calls().size(); i++) {
                String method = life.calls().get(i).method();
                steps.add(new Step(before(life, i), method));
                refuted.addAll(causes.getOrDefault(extend(histories[i], method), Set.of()));
            }
        }
    }

    boolean explainedByOrder(Life life, Failure failure) {
        RecordedCall call = failure.call();
        if (refuted.contains(cause(life, failure))) {
            return false;
        }
        if (!call.site().takesArguments() || call.outcome() == Outcome.BAD_STATE) {
            return true;
        }
        return call.outcome() != Outcome.BAD_ARGUMENT
                && !steps.contains(new Step(before(life, failure.after()), call.method()));
    }

    public List<String> report() {
        Map<String, List<RecordedCall>> unexplained = new TreeMap<>();
        for (Life life : lives) {
            life.failures().stream()
                    .filter(failure -> !explainedByOrder(life, failure))
                    .map(Failure::call)
                    .forEach(call -> unexplained
                            .computeIfAbsent(call.method() + " threw " + call.exception(), key -> new ArrayList<>())
                            .add(call));
        }
        List<String> report = new ArrayList<>();
        unexplained.forEach((what, calls) ->
                report.add(what + " at " + calls.get(0).site().place()
                        + (calls.size() > 1 ? " and " + Words.count(calls.size() - 1L, "more time") : "")
                        + ". Arguments or data seem to decide that, not the order of calls, so it forbids nothing."));
        long lost = lives.stream().mapToLong(Life::lost).sum();
        if (lost > 0) {
            report.add(
                    "Left out " + Words.count(lost, "call") + " after an exception that may have changed the object.");
        }
        return report;
    }

    private Cause cause(Life life, Failure failure) {
        RecordedCall call = failure.call();
        return new Cause(
                call.method(),
                call.exception(),
                call.thrownAt(),
                call.site().takesArguments() ? "" : before(life, failure.after()));
    }

    private String before(Life life, int index) {
        return index == 0 ? "" : events.name(life.calls().get(index - 1));
    }

    /** A hash of each prefix. A collision could only make one more exception say nothing. */
    private long[] histories(Life life) {
        long[] histories = new long[life.calls().size() + 1];
        for (int i = 1; i < histories.length; i++) {
            histories[i] = extend(histories[i - 1], before(life, i));
        }
        return histories;
    }

    private static long extend(long history, String event) {
        return (Long.rotateLeft(history, 23) + event.hashCode() + 1) * MIX;
    }
}
