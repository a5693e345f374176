package dev.surmise.timed.internal.zones;

/** A bound on a clock in dense time: from above or from below, and with or without the constant itself. */
public record Constraint(int clock, boolean upper, boolean strict, long ticks) {
    public Constraint negated() {
        return new Constraint(clock, !upper, !strict, ticks);
    }

    public Constraint strictly() {
        return new Constraint(clock, upper, true, ticks);
    }
}
