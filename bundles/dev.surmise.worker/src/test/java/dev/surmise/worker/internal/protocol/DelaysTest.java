package dev.surmise.worker.internal.protocol;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;

class DelaysTest {
    private static final Time LIMIT = Time.of(40, Unit.DAYS);

    @Property(seed = "1")
    void readsWhatAScriptThatCountsInDoublesMeant(
            @ForAll @LongRange(max = 3_456_000_000L) long nowMillis, @ForAll @LongRange(max = 86_400_000) long millis) {
        double now = nowMillis / 1e3;
        String text = Double.toString((now + millis / 1e3) - now);
        Time meant = Time.of(millis, Unit.MILLISECONDS);
        Delays delays = new Delays(Unit.SECONDS, Optional.empty());
        assertEquals(Optional.of(meant), delays.read(text, LIMIT), text);
        assertEquals(Optional.of(meant), delays.read(text, meant), text);
    }

    @Property(seed = "1")
    void findsTheGridInSharesOfAMinute(@ForAll @LongRange(max = 86_400) long seconds) {
        Delays delays = new Delays(Unit.MINUTES, Optional.of(Time.of(1, Unit.SECONDS)));
        assertEquals(Optional.of(Time.of(seconds, Unit.SECONDS)), delays.read(Double.toString(seconds / 60.0), LIMIT));
    }

    @Property(seed = "1")
    void keepsExactNanoseconds(@ForAll @LongRange(max = 86_400_000_000_000L) long nanos) {
        Time delay = Time.of(nanos, Unit.NANOSECONDS);
        String text = delay.in(Unit.SECONDS).toPlainString();
        assertEquals(Optional.of(delay), new Delays(Unit.SECONDS, Optional.empty()).read(text, LIMIT));
    }
}
