package dev.surmise.worker.internal.virtual;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Stands in for the JDK's ways to read the time. */
public final class Clocks {
    private static final Clock UTC = new Zoned(ZoneOffset.UTC);

    private Clocks() {}

    @Replaces(System.class)
    public static long currentTimeMillis() {
        return NANOSECONDS.toMillis(Timeline.INSTANCE.read());
    }

    @Replaces(System.class)
    public static long nanoTime() {
        return Timeline.INSTANCE.read();
    }

    @Replaces(Clock.class)
    public static Clock systemUTC() {
        return UTC;
    }

    @Replaces(Clock.class)
    public static Clock systemDefaultZone() {
        return system(ZoneId.systemDefault());
    }

    @Replaces(Clock.class)
    public static Clock system(ZoneId zone) {
        return new Zoned(zone);
    }

    @Replaces(InstantSource.class)
    public static InstantSource system() {
        return UTC;
    }

    @Replaces(Clock.class)
    public static Clock tickMillis(ZoneId zone) {
        return Clock.tick(system(zone), Duration.ofMillis(1));
    }

    @Replaces(Clock.class)
    public static Clock tickSeconds(ZoneId zone) {
        return Clock.tick(system(zone), Duration.ofSeconds(1));
    }

    @Replaces(Clock.class)
    public static Clock tickMinutes(ZoneId zone) {
        return Clock.tick(system(zone), Duration.ofMinutes(1));
    }

    /** Follows each call that makes a calendar for the present moment. */
    public static void setToNow(Calendar calendar) {
        calendar.setTimeInMillis(currentTimeMillis());
    }

    private static final class Zoned extends Clock {
        private final ZoneId zone;

        Zoned(ZoneId zone) {
            this.zone = Objects.requireNonNull(zone);
        }

        @Override
        public ZoneId getZone() {
            return zone;
        }

        @Override
        public Clock withZone(ZoneId other) {
            return new Zoned(other);
        }

        @Override
        public Instant instant() {
            return Instant.ofEpochSecond(0, nanoTime());
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Zoned clock && zone.equals(clock.zone);
        }

        @Override
        public int hashCode() {
            return zone.hashCode();
        }
    }
}
