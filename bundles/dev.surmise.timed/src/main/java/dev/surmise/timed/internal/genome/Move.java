package dev.surmise.timed.internal.genome;

/**
 * What an edge does. As a rule, it does so whatever the clocks say.
 *
 * @param resets one bit for each clock
 * @param target a location, or {@link #STAY}, so that the copy of a location has loops of its own
 */
public record Move(Burst outputs, int resets, int target) implements Rule {
    public static final int STAY = -1;
    public static final Move IGNORE = new Move(Burst.EMPTY, 0, STAY);

    public boolean ignores() {
        return target == STAY && resets == 0 && outputs.length() == 0;
    }

    public boolean resets(int clock) {
        return (resets >> clock & 1) != 0;
    }

    public int targetFrom(int location) {
        return target == STAY ? location : target;
    }

    public Move withTarget(int location) {
        return new Move(outputs, resets, location);
    }

    public Move withResets(int clocks) {
        return new Move(outputs, clocks, target);
    }

    public Move withReset(int clock, boolean reset) {
        return withResets(reset ? resets | 1 << clock : resets & ~(1 << clock));
    }
}
