package dev.surmise.timed.automata;

import dev.surmise.core.time.Time;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;

/** A location, and the value of each clock. */
record Configuration(String location, Map<String, Time> clocks) {
    static Configuration start(TimedAutomaton automaton) {
        Map<String, Time> clocks = new LinkedHashMap<>();
        automaton.clocks().forEach(clock -> clocks.put(clock, Time.ZERO));
        return new Configuration(automaton.initial(), Collections.unmodifiableMap(clocks));
    }

    Time value(String clock) {
        return Objects.requireNonNull(clocks.get(clock));
    }

    Time timeUntil(Edge timeout) {
        return timeout.guard().stream()
                .map(bound -> bound.constant().minus(value(bound.clock())))
                .max(Comparator.naturalOrder())
                .orElse(Time.ZERO);
    }

    Configuration after(Time time) {
        return time.isZero() ? this : with(location, (clock, value) -> value.plus(time));
    }

    Configuration after(Edge edge) {
        return with(edge.to(), (clock, value) -> edge.resets().contains(clock) ? Time.ZERO : value);
    }

    Configuration with(String target, BiFunction<String, Time, Time> change) {
        Map<String, Time> changed = new LinkedHashMap<>(clocks);
        changed.replaceAll(change);
        return new Configuration(target, Collections.unmodifiableMap(changed));
    }
}
