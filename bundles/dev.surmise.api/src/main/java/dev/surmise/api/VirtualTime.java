package dev.surmise.api;

import java.time.Clock;
import java.util.concurrent.ScheduledExecutorService;

/**
 * The time that Surmise controls, for code that takes a clock, a ticker or a scheduler. Ask for it in the constructor.
 * Code that reads the system clock or makes its own scheduler sees the same time without it.
 */
public abstract class VirtualTime extends Clock implements ScheduledExecutorService {
    protected VirtualTime() {}

    /** Like {@link System#nanoTime}. Pass {@code time::nanoTime} as a ticker. */
    public abstract long nanoTime();
}
