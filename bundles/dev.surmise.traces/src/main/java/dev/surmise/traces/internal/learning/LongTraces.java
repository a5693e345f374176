package dev.surmise.traces.internal.learning;

import dev.surmise.traces.internal.tree.Tally;
import dev.surmise.traces.machines.TransitionTable;
import dev.surmise.traces.samples.Label;
import dev.surmise.traces.samples.Trace;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The traces that would each overflow the {@link WorkingSet}. The search sees only their beginnings, since each of its
 * moves costs as much as a trace is long. Its machine is then extended along the rest.
 */
public final class LongTraces {
    /** The events of all beginnings together. */
    private static final int HEADS = 20_000;

    private static final int SHORTEST_HEAD = 1000;

    private final List<Tally> traces;
    private final Map<Trace, Trace> heads = new LinkedHashMap<>();

    public LongTraces(List<Tally> traces) {
        this.traces = traces;
        List<Trace> longOnes = traces.stream()
                .map(Tally::trace)
                .filter(trace -> trace.length() > WorkingSet.EVENTS && trace.label() != Label.BAD)
                .toList();
        for (Trace trace : longOnes) {
            int length = Math.max(SHORTEST_HEAD, HEADS / longOnes.size());
            Trace head = new Trace(
                    Label.GOOD, IntStream.range(0, length).map(trace::event).toArray(), trace.origin());
            if (traces.stream()
                    .map(Tally::trace)
                    .noneMatch(it -> it.label() == Label.BAD && it.compareEvents(head) == 0)) {
                heads.put(trace, head);
            }
        }
    }

    /** The sample, with a good trace of just its beginning in place of each. */
    public List<Tally> cutShort() {
        return heads.isEmpty()
                ? traces
                : traces.stream()
                        .map(it -> new Tally(heads.getOrDefault(it.trace(), it.trace()), it.copies()))
                        .toList();
    }

    /** A machine for {@link #cutShort} that also agrees with them whole. Empty if it would then contradict a label. */
    public Optional<TransitionTable> extended(TransitionTable table) {
        if (heads.isEmpty()) {
            return Optional.of(table);
        }
        Extension extension = new Extension(table);
        heads.values().forEach(extension::refuseEnd);
        List<Trace> wanted = traces.stream()
                .map(Tally::trace)
                .filter(it -> heads.containsKey(it) || table.agrees(it))
                .toList();
        wanted.stream().filter(it -> it.label() != Label.BAD).forEach(extension::allow);
        return Optional.of(extension.table()).filter(it -> wanted.stream().allMatch(it::agrees));
    }
}
