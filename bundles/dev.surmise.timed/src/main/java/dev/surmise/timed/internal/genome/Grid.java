package dev.surmise.timed.internal.genome;

import dev.surmise.core.BadInputException;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.worker.SystemUnderTest;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The learner's time: whole ticks, so that it is exact and fast. Dense time is a grid of millionths, on which
 * {@code c > 5} is {@code c >= 5.000001}. The grid also knows which constants a programmer is likely to have written.
 */
public final class Grid {
    /** In the grid for an automaton, the ticks between neighbouring constants: room for so many events in a row. */
    public static final long FINENESS = 1000;

    /** Leaves room in a long for a few thousand of the longest waits in one test. */
    private static final long MOST_TICKS = 4_000_000_000_000_000L;

    private static final BigDecimal MILLIONTH = new BigDecimal("0.000001");
    private static final Time PHYSICAL_HORIZON = Time.of(40, Unit.DAYS);
    private static final Time PLAIN_HORIZON = Time.of(100_000_000, Unit.NONE);
    private static final BigDecimal REAL_HORIZON_TICKS = BigDecimal.valueOf(30);
    private static final long[] ROUND_SECONDS = {
        1, 5, 10, 30, 60, 300, 600, 1800, 3600, 21_600, 43_200, 86_400, 432_000, 864_000
    };

    private final Time tick;
    private final long jitter;
    private final long horizon;
    private final boolean realClock;
    private final long[] grains;

    private Grid(Time tick, long jitter, Time horizon, boolean realClock) {
        this.realClock = realClock;
        this.tick = tick;
        this.jitter = jitter;
        this.horizon = Math.max(1, ticks(horizon, RoundingMode.FLOOR));
        this.grains = LongStream.concat(
                        LongStream.of(1),
                        roundValues(tick.physical())
                                .filter(value -> value.remainder(tick.value()).signum() == 0)
                                .mapToLong(value -> ticks(new Time(value, tick.physical()), RoundingMode.FLOOR)))
                .distinct()
                .sorted()
                .toArray();
    }

    /** The grid for testing a system. */
    public static Grid of(SystemUnderTest system, Optional<Time> horizon) throws BadInputException {
        Grid grid = of(system.unit(), system.resolution(), horizon);
        if (!system.onRealClock()) {
            return grid;
        }
        Time usual = new Time(grid.tick.value().multiply(REAL_HORIZON_TICKS), true);
        Time longest = horizon.orElse(usual);
        if (longest.compareTo(PHYSICAL_HORIZON) > 0) {
            throw new BadInputException(
                    "horizon-too-long", "On the real clock, the horizon is at most " + PHYSICAL_HORIZON + ".");
        }
        return new Grid(grid.tick, 1, longest, true);
    }

    public static Grid of(Unit unit, Optional<Time> resolution, Optional<Time> horizon) throws BadInputException {
        Time one = Time.of(1, unit);
        Time longest = horizon.orElse(one.physical() ? PHYSICAL_HORIZON : PLAIN_HORIZON);
        if (!longest.fits(one)) {
            throw new BadInputException(
                    "horizon-unit",
                    "The horizon " + longest
                            + (one.physical()
                                    ? " needs a unit, as the system's times have one."
                                    : " has a unit, but the system's times have none."));
        }
        Time finest = Time.of(MILLIONTH, unit);
        Time nanosecond = Time.of(1, Unit.NANOSECONDS);
        Time tick = resolution.orElse(one.physical() && finest.compareTo(nanosecond) < 0 ? nanosecond : finest);
        if (!fits(longest, tick)) {
            throw new BadInputException(
                    "horizon-too-long",
                    "A horizon of " + longest + " is too long for steps of " + tick
                            + ". Name a shorter horizon or a coarser resolution.");
        }
        // Sixty-fourths add up without error in a system that counts in floating point.
        return new Grid(tick, resolution.isEmpty() && tick.equals(finest) ? 1_000_000 / 64 : 1, longest, false);
    }

    /** A grid on which these automata behave as in dense time, unless their constants differ by too many digits. */
    public static Optional<Grid> fineEnoughFor(List<TimedAutomaton> automata) {
        List<Time> constants =
                automata.stream().flatMap(TimedAutomaton::constants).toList();
        boolean physical = constants.stream().anyMatch(Time::physical);
        int decimals = constants.stream()
                .mapToInt(constant -> constant.value().scale())
                .reduce(0, Math::max);
        Time tick = new Time(BigDecimal.valueOf(1, decimals).divide(BigDecimal.valueOf(FINENESS)), physical);
        Time largest = constants.stream().max(Comparator.naturalOrder()).orElse(tick);
        return fits(largest, tick) ? Optional.of(new Grid(tick, 1, largest, false)) : Optional.empty();
    }

    /** A grid that holds the times of these runs, and is a millionth or finer if they are short enough for that. */
    public static Grid forRuns(List<Scenario> runs, boolean physical) throws BadInputException {
        Time longest = Time.ZERO;
        int needed = 0;
        for (Scenario run : runs) {
            Time passed = Time.ZERO;
            for (Scenario.Step step : run.steps()) {
                passed = step instanceof Scenario.Wait wait ? passed.plus(wait.time()) : passed;
                needed = Math.max(needed, passed.value().scale());
            }
            longest = passed.compareTo(longest) > 0 ? passed : longest;
        }
        for (int decimals = Math.max(needed, MILLIONTH.scale()); decimals >= needed; decimals--) {
            Time tick = new Time(BigDecimal.valueOf(1, decimals), physical);
            if (fits(longest, tick)) {
                return new Grid(tick, 1, longest, false);
            }
        }
        throw new BadInputException(
                "run-too-long",
                "A run of " + longest + " is too long for times with " + needed + " decimals. Round the times.");
    }

    private static boolean fits(Time longest, Time tick) {
        return longest.value().compareTo(tick.value().multiply(BigDecimal.valueOf(MOST_TICKS))) <= 0;
    }

    private static Stream<BigDecimal> roundValues(boolean physical) {
        Stream<BigDecimal> decimals = IntStream.range(-12, physical ? 0 : 16)
                .boxed()
                .flatMap(power -> Stream.of(BigDecimal.valueOf(1, -power), BigDecimal.valueOf(5, -power)));
        return physical
                ? Stream.concat(decimals, LongStream.of(ROUND_SECONDS).mapToObj(BigDecimal::valueOf))
                : decimals;
    }

    /** The longest wait. */
    public long horizon() {
        return horizon;
    }

    /** The step in which tests vary their delays. */
    public long jitter() {
        return jitter;
    }

    /** Whether waiting is costly, and an input comes a little after its tick, so that {@code >} is {@code >=}. */
    public boolean realClock() {
        return realClock;
    }

    public boolean physical() {
        return tick.physical();
    }

    public Time time(long ticks) {
        return new Time(tick.value().multiply(BigDecimal.valueOf(ticks)), tick.physical());
    }

    /** A time far beyond every horizon is cut to a value that still is. */
    public long ticks(Time time, RoundingMode rounding) {
        return time.value()
                .divide(tick.value(), 0, rounding)
                .min(BigDecimal.valueOf(100 * MOST_TICKS))
                .longValueExact();
    }

    /** How unlikely a constant is, roughly in significant digits beyond the first. */
    public double oddness(long constant) {
        return constant == 0 ? 0 : Math.log10((double) constant / grain(constant));
    }

    /** Whether a guard that begins at this tick reads better as {@code >} than as {@code >=}. */
    public boolean followsRoundValue(long cut) {
        return !realClock && (cut == 1 || (cut > 1 && grain(cut - 1) > grain(cut)));
    }

    /**
     * Where to cut between a clock value that is known to be below a guard's boundary and one that is not. It is a round
     * value near the middle, so testing each guess at its boundary is a bisection that tries likely constants first.
     */
    public long cutBetween(long below, long above, long[] knownConstants) {
        long[] known = LongStream.of(knownConstants)
                .filter(it -> below <= it && it <= above)
                .toArray();
        long round = known.length > 0 ? known[known.length / 2] : roundBetween(Math.max(below, 1), above);
        return round > below ? round : round + 1;
    }

    /** A round value that is at most a tenth less. */
    public long roundBelow(long ticks) {
        return roundBetween(Math.max(1, ticks - ticks / 10), Math.max(1, ticks));
    }

    /** The first time on the grid that is not earlier. */
    public Time roundUp(Time time) {
        return new Time(
                time.value().divide(tick.value(), 0, RoundingMode.CEILING).multiply(tick.value()), time.physical());
    }

    /** The roundest value in a range of positive ticks, near its middle. */
    public long roundBetween(long low, long high) {
        if (high / low > 100) {
            long middle = (long) Math.sqrt((double) low * high);
            return roundBetween(middle / 4, middle * 4);
        }
        for (int i = grains.length - 1; ; i--) {
            long first = (low + grains[i] - 1) / grains[i];
            long last = high / grains[i];
            if (first <= last) {
                return (first + last + 1) / 2 * grains[i];
            }
        }
    }

    private long grain(long ticks) {
        int i = grains.length - 1;
        while (ticks % grains[i] != 0) {
            i--;
        }
        return grains[i];
    }
}
