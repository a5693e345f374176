package dev.surmise.worker.internal.protocol;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the delay in an answer. Scripts count in floating point, so {@code 0.30000000000000004} means 0.3. */
record Delays(Unit unit, Optional<Time> resolution) {
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(\\d{1,60}(\\.\\d{0,60})?|\\.\\d{1,60})([eE][-+]?\\d{1,3})?");
    private static final int MEANT_DECIMALS = 9;
    private static final BigDecimal NOISE = new BigDecimal("1e-7");
    private static final int DOUBLE_DIGITS = 15;

    /** The delay, or empty if the text is no number from zero to the limit. */
    Optional<Time> read(String text, Time limit) {
        if (!NUMBER.matcher(text).matches()) {
            return Optional.empty();
        }
        BigDecimal delay = new BigDecimal(text).stripTrailingZeros();
        BigDecimal most = limit.in(unit);
        if (delay.compareTo(NOISE.negate()) < 0
                || delay.compareTo(most.add(NOISE).add(most.movePointLeft(DOUBLE_DIGITS))) > 0) {
            return Optional.empty();
        }
        if (delay.compareTo(most) >= 0) {
            return Optional.of(limit);
        }
        Time meant = withoutNoise(delay.max(BigDecimal.ZERO));
        return Optional.of(meant.compareTo(limit) < 0 ? meant : limit);
    }

    /** The delay of a real wait, which may overrun, or find an output that came just before it. */
    Optional<Time> readMeasured(String text, Time limit) {
        return NUMBER.matcher(text).matches()
                ? Optional.of(Time.of(new BigDecimal(text).max(BigDecimal.ZERO), unit))
                        .filter(delay -> delay.compareTo(limit) <= 0)
                : Optional.empty();
    }

    private Time withoutNoise(BigDecimal delay) {
        if (delay.scale() <= MEANT_DECIMALS) {
            return Time.of(delay, unit);
        }
        if (resolution.isPresent() && !resolution.get().isZero()) {
            Time step = resolution.get();
            BigDecimal steps = delay.divide(step.in(unit), 0, RoundingMode.HALF_UP);
            Time onGrid = new Time(step.value().multiply(steps), step.physical());
            if (onGrid.in(unit).subtract(delay).abs().compareTo(NOISE) <= 0) {
                return onGrid;
            }
        }
        return Time.of(delay.setScale(MEANT_DECIMALS - 1, RoundingMode.HALF_UP), unit);
    }
}
