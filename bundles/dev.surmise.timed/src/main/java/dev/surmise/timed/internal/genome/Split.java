package dev.surmise.timed.internal.genome;

/**
 * A rule that asks one clock. Only {@code above} may ask the same clock again, at a later cut, and clocks are asked in
 * order. So equal behaviour has one form, as in an ordered decision diagram.
 */
public record Split(int clock, long cut, Rule below, Rule above) implements Rule {
    static Rule of(int clock, long cut, Rule below, Rule above) {
        return cut <= 0 || below.equals(lowest(above, clock)) ? above : new Split(clock, cut, below, above);
    }

    static Rule lowest(Rule rule, int clock) {
        return rule instanceof Split split && split.clock == clock ? split.below : rule;
    }

    Rule beyond(Rule rule) {
        return rule instanceof Split split && split.clock == clock && split.cut == cut ? split.above : rule;
    }

    boolean comesBefore(Split other) {
        return clock != other.clock ? clock < other.clock : cut < other.cut;
    }
}
