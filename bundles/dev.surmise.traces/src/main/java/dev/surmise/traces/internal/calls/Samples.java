package dev.surmise.traces.internal.calls;

import dev.surmise.traces.internal.calls.Life.Failure;
import dev.surmise.traces.samples.Label;
import dev.surmise.traces.samples.Sample;
import dev.surmise.traces.samples.Trace;
import dev.surmise.worker.recording.RecordedCall;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns the lives of instances into traces. */
public final class Samples {
    /** Each failed trace repeats its instance's past, which for a long life with many of them would fill the memory. */
    private static final long MOST_REPEATED_EVENTS = 10_000_000;

    private final Events events;
    private final Throws thrown;
    private final Map<String, Integer> alphabet = new LinkedHashMap<>();
    private final Set<String> returned = new HashSet<>();
    private final List<Trace> traces = new ArrayList<>();
    private long repeated;

    private Samples(Events events, Throws thrown) {
        this.events = events;
        this.thrown = thrown;
    }

    public static Sample of(List<Life> lives, Events events, Throws thrown) {
        Samples samples = new Samples(events, thrown);
        lives.forEach(life -> life.calls().forEach(call -> samples.returned.add(events.name(call))));
        lives.forEach(samples::add);
        return new Sample(List.copyOf(samples.alphabet.keySet()), samples.traces);
    }

    private void add(Life life) {
        List<RecordedCall> calls = life.calls();
        int[] indices = calls.stream().map(events::name).mapToInt(this::index).toArray();
        boolean endsInFailure = false;
        boolean first = true;
        for (Failure failure : life.failures()) {
            if (thrown.explainedByOrder(life, failure)) {
                endsInFailure = failure.after() == calls.size();
                repeated += first ? 0 : failure.after();
                if (first || repeated <= MOST_REPEATED_EVENTS) {
                    addFailed(calls, indices, failure);
                }
                first = false;
            }
        }
        // An object that was dropped after its misuse does not show where its use may end.
        if (!endsInFailure && !calls.isEmpty()) {
            traces.add(new Trace(
                    Label.GOOD,
                    indices,
                    index -> calls.get(Math.min(index, calls.size() - 1)).site().place()));
        }
    }

    private void addFailed(List<RecordedCall> calls, int[] indices, Failure failure) {
        List<String> names = events.possibleNames(failure.call()).stream()
                .filter(returned::contains)
                .toList();
        for (String name : names.isEmpty() ? List.of(failure.call().method()) : names) {
            int[] failed = Arrays.copyOf(indices, failure.after() + 1);
            failed[failure.after()] = index(name);
            traces.add(new Trace(
                    Label.FAILED,
                    failed,
                    index -> (index < failure.after() ? calls.get(index) : failure.call())
                            .site()
                            .place()));
        }
    }

    private int index(String event) {
        return alphabet.computeIfAbsent(event, name -> alphabet.size());
    }
}
