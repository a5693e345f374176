package dev.surmise.traces.checking;

import dev.surmise.traces.machines.Paths;
import dev.surmise.traces.machines.StateMachine;
import dev.surmise.traces.samples.Label;
import dev.surmise.traces.samples.Sample;
import dev.surmise.traces.samples.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Holds traces against a state machine. Each trace counts once, where it first disagrees. */
public final class TraceCheck {
    private final Paths paths;
    private final String initial;
    private final List<String> alphabet;
    private final Map<Fault, List<Breach.Case>> cases = new LinkedHashMap<>();

    private record Fault(Breach.Kind kind, String state, Optional<String> event) {}

    private TraceCheck(StateMachine machine, List<String> alphabet) {
        paths = new Paths(machine);
        initial = machine.initial();
        this.alphabet = alphabet;
    }

    public static TraceReport of(StateMachine machine, Sample sample) {
        TraceCheck check = new TraceCheck(machine, sample.alphabet());
        sample.traces().forEach(check::follow);
        return new TraceReport(
                sample.traces().size(),
                sample.traces().stream().mapToLong(Trace::length).sum(),
                check.breaches());
    }

    /** The names to read a machine's traces with. */
    public static Set<String> events(StateMachine machine) {
        return machine.edges().stream().map(StateMachine.Edge::event).collect(Collectors.toSet());
    }

    private void follow(Trace trace) {
        String state = initial;
        for (int i = 0; i < trace.length(); i++) {
            String event = alphabet.get(trace.event(i));
            Optional<String> next = paths.next(state, event);
            if (trace.label() == Label.FAILED && i == trace.length() - 1) {
                if (next.isPresent()) {
                    add(new Fault(Breach.Kind.FAILURE_ALLOWED, state, Optional.of(event)), trace, i);
                }
                return;
            }
            if (next.isEmpty()) {
                if (trace.label() != Label.BAD) {
                    add(new Fault(Breach.Kind.NOT_ALLOWED, state, Optional.of(event)), trace, i);
                }
                return;
            }
            state = next.get();
        }
        boolean good = trace.label() == Label.GOOD;
        if (paths.isAccepting(state) != good) {
            Breach.Kind kind = good ? Breach.Kind.ENDS_EARLY : Breach.Kind.BAD_ACCEPTED;
            add(new Fault(kind, state, Optional.empty()), trace, trace.length());
        }
    }

    private void add(Fault fault, Trace trace, int index) {
        cases.computeIfAbsent(fault, unused -> new ArrayList<>()).add(new Breach.Case(trace, index, alphabet));
    }

    private List<Breach> breaches() {
        List<Breach> breaches = new ArrayList<>();
        cases.forEach((fault, found) -> breaches.add(new Breach(
                fault.kind(),
                fault.state(),
                fault.event(),
                paths.leaving(fault.state()).stream()
                        .map(StateMachine.Edge::event)
                        .toList(),
                found)));
        breaches.sort(Comparator.comparingInt(breach -> -breach.cases().size()));
        return breaches;
    }
}
