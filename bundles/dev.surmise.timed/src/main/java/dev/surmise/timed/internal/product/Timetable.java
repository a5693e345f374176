package dev.surmise.timed.internal.product;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.internal.zones.Constraint;
import dev.surmise.timed.internal.zones.Zone;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Gives times to the steps of a way. Going backwards, it finds the clock values from which each step can still be
 * followed by the rest. Going forwards, it picks for each the earliest delay, or a round one past a strict bound.
 */
final class Timetable {
    private static final BigDecimal HALF = new BigDecimal("0.5");

    private final Scale scale;
    private final BigDecimal[] values;

    private Timetable(Scale scale, int clocks) {
        this.scale = scale;
        values = new BigDecimal[clocks];
        Arrays.fill(values, BigDecimal.ZERO);
    }

    /** Waits and inputs, with no two waits in a row. */
    static List<Scenario.Step> of(List<Step> way, Scale scale, int clocks) {
        Timetable table = new Timetable(scale, clocks);
        Zone[] targets = targets(way, clocks);
        List<Scenario.Step> test = new ArrayList<>();
        BigDecimal waited = BigDecimal.ZERO;
        for (int i = 0; i < targets.length; i++) {
            Step step = way.get(i);
            BigDecimal delay = step.mayWait() ? table.delayInto(targets[i].outline()) : BigDecimal.ZERO;
            Arrays.setAll(
                    table.values,
                    clock -> (step.resets() >> clock & 1) == 0 ? table.values[clock].add(delay) : BigDecimal.ZERO);
            waited = waited.add(delay);
            if (waited.signum() > 0 && (step.input().isPresent() || i == targets.length - 1)) {
                test.add(new Scenario.Wait(new Time(waited, scale.physical())));
                waited = BigDecimal.ZERO;
            }
            step.input().ifPresent(name -> test.add(new Scenario.Input(name)));
        }
        return test;
    }

    private static Zone[] targets(List<Step> way, int clocks) {
        Zone[] targets = new Zone[way.size()];
        Zone zone = Zone.everything(clocks);
        for (int i = targets.length - 1; i >= 0; i--) {
            Step step = way.get(i);
            for (long bits = step.resets(); bits != 0; bits &= bits - 1) {
                zone = zone.where(new Constraint(Long.numberOfTrailingZeros(bits), true, false, 0))
                        .orElseThrow();
            }
            zone = zone.freed(step.resets());
            for (Constraint condition : step.conditions()) {
                zone = zone.where(condition).orElseThrow();
            }
            targets[i] = zone;
            zone = step.mayWait() ? zone.earlier() : zone;
        }
        return targets;
    }

    private BigDecimal delayInto(List<Constraint> target) {
        BigDecimal least = target.stream()
                .filter(it -> !it.upper())
                .map(this::delayUntil)
                .reduce(BigDecimal.ZERO, BigDecimal::max);
        Stream<BigDecimal> rounded = grains(new Time(least, scale.physical()))
                .map(grain ->
                        least.divideToIntegralValue(grain).add(BigDecimal.ONE).multiply(grain));
        return Stream.concat(Stream.of(least), rounded)
                .filter(delay -> target.stream().allMatch(it -> holdsAfter(it, delay)))
                .findFirst()
                .orElseThrow();
    }

    /** From one of the time's own unit downwards, until finer than any gap between two bounds can be. */
    private Stream<BigDecimal> grains(Time time) {
        int finest = Stream.of(values)
                .mapToInt(it -> it.stripTrailingZeros().scale())
                .reduce(Math.max(0, scale.decimals()), Math::max);
        Stream<BigDecimal> units = Stream.of(Unit.DAYS, Unit.HOURS, Unit.MINUTES)
                .filter(unit -> unit.compareTo(time.naturalUnit()) <= 0)
                .map(unit -> Time.of(1, unit).value());
        List<BigDecimal> decimals = Stream.iterate(BigDecimal.ONE, it -> it.movePointLeft(1))
                .limit(finest + 1L)
                .flatMap(it -> Stream.of(it, it.multiply(HALF)))
                .toList();
        return Stream.concat(units, decimals.stream());
    }

    private BigDecimal delayUntil(Constraint bound) {
        return scale.value(bound.ticks()).subtract(values[bound.clock()]);
    }

    private boolean holdsAfter(Constraint bound, BigDecimal delay) {
        int order = delay.compareTo(delayUntil(bound));
        return order == 0 ? !bound.strict() : (order < 0) == bound.upper();
    }
}
