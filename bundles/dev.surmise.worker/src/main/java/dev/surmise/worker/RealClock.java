package dev.surmise.worker;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongSupplier;

/**
 * Makes a system whose time passes by itself, with jitter, look like one that moves in exact ticks.
 *
 * <p>Each event falls some way into its tick, and the largest such offset so far is the lag. A tick is watched until a
 * tolerance after the lag, and only then gets its next input. So each timer that is due in the tick has fired before
 * the input, and each clock has passed its whole number of ticks: no input races with a boundary. All times are
 * measured from the reset, so no error adds up unseen. A test whose lag fills a tick is void.
 */
public final class RealClock implements SystemUnderTest {
    /** How many tolerances make a tick, unless the user names a resolution. */
    private static final int USUAL_RATIO = 20;

    /** Any fewer would leave room for only three steps in a test. */
    private static final int LEAST_RATIO = 10;

    private final SystemUnderTest system;
    private final LongSupplier nanoTime;
    private final long tolerance;
    private final long tick;

    private long began;
    private long reported;
    private long lag;
    private long ticks;
    private long waited;

    /** @param nanoTime the real clock */
    public RealClock(SystemUnderTest system, Time tolerance, LongSupplier nanoTime) {
        this.system = system;
        this.nanoTime = nanoTime;
        this.tolerance = nanos(tolerance);
        tick = system.resolution().map(RealClock::nanos).orElse(USUAL_RATIO * this.tolerance);
    }

    /** Why a tolerance cannot be used, as a sentence. */
    public static Optional<String> problemWith(Time tolerance, Optional<Time> resolution, boolean hasUnit) {
        if (!hasUnit) {
            return Optional.of("A system on the real clock needs a unit, one of " + Unit.symbols() + ".");
        }
        if (!tolerance.physical() || !within(tolerance, Time.of(1, Unit.MICROSECONDS), Time.of(1, Unit.HOURS))) {
            return Optional.of("The tolerance must be a time from 1us to 1h, and not " + tolerance + ".");
        }
        Time least = time(LEAST_RATIO * nanos(tolerance));
        return resolution
                .filter(step -> !within(step, least, Time.of(1, Unit.DAYS)))
                .map(step -> "With a tolerance of " + tolerance + ", the resolution must be from " + least
                        + " to 1d, and not " + step + ".");
    }

    private static boolean within(Time time, Time least, Time most) {
        return time.compareTo(least) >= 0 && time.compareTo(most) <= 0;
    }

    @Override
    public List<String> inputs() {
        return system.inputs();
    }

    @Override
    public Unit unit() {
        return system.unit();
    }

    @Override
    public Optional<Time> resolution() {
        return Optional.of(time(tick));
    }

    @Override
    public boolean onRealClock() {
        return true;
    }

    /** A step adds up to two tolerances to the lag: one before an input, and one until its answer. */
    @Override
    public int mostSteps() {
        return (int) Math.min(Integer.MAX_VALUE - 1, tick / tolerance / 2 - 1);
    }

    @Override
    public List<String> remarks() {
        return List.of(String.format(
                Locale.ROOT,
                "On the real clock, with a tolerance of %s and a resolution of %s, the tests waited %,.1f s in all.",
                time(tolerance),
                time(tick),
                waited / 1e9));
    }

    /** The system's own time may have begun up to a tolerance before its answer arrives. */
    @Override
    public void reset() throws SystemFailure {
        system.reset();
        began = nanoTime.getAsLong() - tolerance;
        reported = tolerance;
        lag = tolerance;
        ticks = 0;
    }

    @Override
    public Reply await(Time limit) throws SystemFailure {
        long from = ticks;
        long until = from + nanos(limit) / tick;
        long end = until * tick + lag + tolerance;
        do {
            long asked = now();
            Reply reply = system.await(time(Math.max(0, end - asked)));
            reported += nanos(reply.passed());
            waited += now() - asked;
            if (reply.output().isPresent()) {
                shown(reply.output().get(), Math.min(now(), asked + nanos(reply.passed())), until);
                return new Reply(reply.output(), time((ticks - from) * tick));
            }
        } while (now() < end);
        ticks = until;
        return new Reply(Optional.empty(), limit);
    }

    @Override
    public void input(String name) throws SystemFailure {
        system.input(name);
        noteLag();
    }

    @Override
    public void hurry() {
        system.hurry();
    }

    @Override
    public void close() {
        system.close();
    }

    private void shown(String output, long at, long latestTick) throws SystemFailure {
        ticks = Math.min(latestTick, at / tick);
        long late = at - ticks * tick - lag;
        if (late > tolerance) {
            throw off("The output \"" + output + "\" came about " + rounded(late) + " after a step of the resolution");
        }
        noteLag();
    }

    private void noteLag() throws SystemFailure {
        lag = Math.max(lag, now() - ticks * tick);
        if (lag + tolerance >= tick) {
            throw off("The delays of one test added up to about " + rounded(lag));
        }
    }

    private SystemFailure off(String what) {
        return new SystemFailure(
                SystemFailure.Kind.TIMING,
                what + ", which does not fit a tolerance of " + time(tolerance) + " and a resolution of " + time(tick)
                        + ". The tolerance must cover the jitter, and the resolution must divide each time-out.");
    }

    /** Real time covers all that the system reports, unless it only simulates its waiting. */
    private long now() {
        return Math.max(nanoTime.getAsLong() - began, reported);
    }

    private Time rounded(long nanos) {
        return time((nanos + tolerance / 2) / tolerance * tolerance);
    }

    private static long nanos(Time time) {
        return time.in(Unit.NANOSECONDS).setScale(0, RoundingMode.CEILING).longValueExact();
    }

    private static Time time(long nanos) {
        return Time.of(nanos, Unit.NANOSECONDS);
    }
}
