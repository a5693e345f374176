package dev.surmise.testgen.internal.writing;

import dev.surmise.testgen.internal.runtime.Influences;
import java.time.Duration;
import java.util.Locale;
import java.util.Random;
import java.util.TimeZone;
import java.util.function.Supplier;

/** Where and when else a test may come to run. */
@SuppressWarnings("ImmutableEnumChecker") // The JDK copies a default zone.
enum Surroundings {
    /** Turkish has its own upper and lower case, and a decimal comma. */
    ABROAD("tr-TR", "Pacific/Chatham", 13_700),
    /** Thai has its own digits and calendar. */
    LONG_AGO("th-TH-u-ca-buddhist-nu-thai", "America/St_Johns", -9_100),
    NEARBY("en-US", "UTC", 3);

    private final Locale locale;
    private final TimeZone zone;
    private final Duration shift;

    Surroundings(String locale, String zone, int days) {
        this.locale = Locale.forLanguageTag(locale);
        this.zone = TimeZone.getTimeZone(zone);
        this.shift = Duration.ofDays(days).plusMinutes(days);
    }

    <T> T within(Supplier<T> work) {
        return within(1, work);
    }

    /** @param seed for the order of hash tables */
    <T> T within(long seed, Supplier<T> work) {
        Locale usual = Locale.getDefault();
        Locale format = Locale.getDefault(Locale.Category.FORMAT);
        Locale display = Locale.getDefault(Locale.Category.DISPLAY);
        TimeZone usualZone = TimeZone.getDefault();
        Locale.setDefault(locale);
        TimeZone.setDefault(zone);
        // Neighbouring seeds give the same first numbers.
        Influences.disturb(shift, new Random(new java.util.SplittableRandom(seed).nextLong()));
        try {
            return work.get();
        } finally {
            Influences.stop();
            Locale.setDefault(usual);
            Locale.setDefault(Locale.Category.FORMAT, format);
            Locale.setDefault(Locale.Category.DISPLAY, display);
            TimeZone.setDefault(usualZone);
        }
    }
}
