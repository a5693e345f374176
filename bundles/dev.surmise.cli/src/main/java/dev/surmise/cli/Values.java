package dev.surmise.cli;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.regex.Mode;
import java.time.Duration;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options. */
final class Values {
    private static final int MAX_THREADS = 1024;

    private Values() {}

    static Time time(String text) {
        return Time.parse(text)
                .filter(time -> !time.isZero())
                .orElseThrow(() -> expected("a time above zero, such as 30s, 250ms or 0.5", text));
    }

    static Unit unit(String text) {
        return Unit.of(text).orElseThrow(() -> expected("one of " + Unit.symbols(), text));
    }

    /** A number of seconds, or a time with its unit. */
    static Duration seconds(String text) {
        return Time.parse(text)
                .flatMap(Time::asTimeLimit)
                .orElseThrow(() -> expected("seconds above zero and up to a billion, such as 60 or 0.5", text));
    }

    static final class Tolerance implements ITypeConverter<Time> {
        @Override
        public Time convert(String text) {
            return Time.parse(text).orElseThrow(() -> expected("a time such as 5ms, or 0", text));
        }
    }

    static final class Count implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            if (!text.matches("\\d{1,18}")) {
                throw expected("a whole number from 0, of at most 18 digits", text);
            }
            return Long.valueOf(text);
        }
    }

    static final class Threads implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.matches("[1-9]\\d{0,3}") || Integer.parseInt(text) > MAX_THREADS) {
                throw expected("a whole number from 1 to " + MAX_THREADS, text);
            }
            return Integer.valueOf(text);
        }
    }

    static final class MatchMode implements ITypeConverter<Mode> {
        @Override
        public Mode convert(String text) {
            return switch (text) {
                case "matches" -> Mode.MATCHES;
                case "find" -> Mode.FIND;
                case "lookingAt" -> Mode.LOOKING_AT;
                default -> throw expected("matches, find or lookingAt", text);
            };
        }
    }

    static TypeConversionException expected(String what, String text) {
        return new TypeConversionException("expected " + what + ", but found '" + text + "'");
    }
}
