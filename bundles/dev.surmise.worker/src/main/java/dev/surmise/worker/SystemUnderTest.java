package dev.surmise.worker;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import java.util.List;
import java.util.Optional;

/**
 * A running system that takes inputs and shows outputs as time passes. One thread uses it at a time.
 *
 * <p>After a {@link SystemFailure}, the next {@link #reset} starts the system again. When the job is cancelled, a call
 * that is waiting for the system throws {@link java.util.concurrent.CancellationException} at once.
 */
public interface SystemUnderTest extends AutoCloseable {
    /**
     * What happened while time passed.
     *
     * @param passed the time until the output. Without an output it is the whole wait, unless the system gave up
     *     early because its timers ran very often and showed nothing
     */
    record Reply(Optional<String> output, Time passed) {}

    List<String> inputs();

    /** The unit in which the system counts. */
    Unit unit();

    /** The step of the system's clock, or empty if time is dense. */
    Optional<Time> resolution();

    /** Whether waiting takes real time, and an input is never given exactly on a boundary. See {@link RealClock}. */
    default boolean onRealClock() {
        return false;
    }

    /** How many inputs and time-outs one test may hold. */
    default int mostSteps() {
        return Integer.MAX_VALUE;
    }

    /** Sentences for the report, on what the tests so far do not show by themselves. */
    default List<String> remarks() {
        return List.of();
    }

    /** Begins a test. */
    void reset() throws SystemFailure;

    /** Lets time pass until the first output, or else until the limit. */
    Reply await(Time limit) throws SystemFailure;

    /** Gives an input. Allowed only when the last {@link #await} showed no output. */
    void input(String name) throws SystemFailure;

    /** Whether the system can hold state that only {@link #reload} clears, as Java's static fields do. */
    default boolean reloadable() {
        return false;
    }

    /** Begins a test as {@link #reset} does, but on freshly loaded code. */
    default void reload() throws SystemFailure {
        reset();
    }

    /** Shortens the wait for each answer, so that a test that is known to hang can be tried again cheaply. */
    default void hurry() {}

    /** Ends the system, and leaves no process behind. */
    @Override
    void close();
}
