package dev.surmise.timed.uppaal;

import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import dev.surmise.core.BadInputException;
import dev.surmise.core.text.Lines;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What UPPAAL cannot say, kept in comments of the global declarations.
 *
 * @param tick the time that 1 stands for
 * @param names the name behind each identifier that differs from it
 */
record Notes(Time tick, Map<String, String> names) {
    private static final Time ONE = Time.of(1, Unit.NONE);

    /** UPPAAL keeps a bound in 31 bits, with one more for its strictness and the largest for infinity. */
    private static final BigDecimal MOST_TICKS = BigDecimal.valueOf((1 << 30) - 2);

    private static final Pattern NOTE = Pattern.compile("(?m)^[ \\t]*// surmise: (\\w+) is (.*)$");
    private static final Pattern STRING = Pattern.compile("\"(?:[^\"\\\\]|\\\\[\"\\\\bfnrt]|\\\\u\\p{XDigit}{4})*+\"");

    /** Counts in the unit that a person would pick, or else in the longest step that fits all constants. */
    static Notes of(List<Time> constants, Map<String, String> names) throws BadInputException {
        List<Time> times = constants.stream().filter(it -> !it.isZero()).toList();
        Unit unit = times.stream()
                .map(Time::naturalUnit)
                .min(Comparator.naturalOrder())
                .orElse(Unit.NONE);
        Time divisor = times.stream().reduce(Notes::commonDivisor).orElse(ONE);
        for (Time tick : List.of(Time.of(1, unit), divisor)) {
            if (times.stream().allMatch(time -> fits(time, tick))) {
                return new Notes(tick, names);
            }
        }
        throw new BadInputException(
                "uppaal.too-large",
                "UPPAAL counts time in whole numbers up to about a billion, but " + Collections.max(times)
                        + " is more steps of " + divisor + " than that.");
    }

    static Notes read(XmlElement declaration) throws BadInputException {
        Time tick = ONE;
        Map<String, String> names = new HashMap<>();
        for (MatchResult note : NOTE.matcher(declaration.text()).results().toList()) {
            String value = note.group(2).strip();
            Optional<Time> time = Time.parse(value).filter(it -> note.group(1).equals("1") && !it.isZero());
            if (time.isPresent()) {
                tick = time.get();
            } else if (STRING.matcher(value).matches()) {
                names.put(note.group(1), JsonParser.parseString(value).getAsString());
            } else {
                throw UppaalXml.refusal(
                        "uppaal.syntax",
                        declaration.placeOf(note.start(), new Lines(declaration.text())),
                        "A note reads like 'surmise: 1 is 100ms', or like 'surmise: _2_coins is \"2 coins\"'.");
            }
        }
        return new Notes(tick, names);
    }

    Stream<String> lines() {
        return Stream.concat(
                        Stream.of(tick).filter(it -> !it.equals(ONE)).map(it -> "1 is " + it),
                        names.entrySet().stream().map(it -> it.getKey() + " is " + quote(it.getValue())))
                .map(it -> "// surmise: " + it);
    }

    String name(String identifier) {
        return names.getOrDefault(identifier, identifier);
    }

    Time time(long ticks) {
        return new Time(tick.value().multiply(BigDecimal.valueOf(ticks)), tick.physical());
    }

    long ticks(Time time) {
        return time.value().divideToIntegralValue(tick.value()).longValueExact();
    }

    private static boolean fits(Time time, Time tick) {
        BigDecimal[] division = time.value().divideAndRemainder(tick.value());
        return division[1].signum() == 0 && division[0].compareTo(MOST_TICKS) <= 0;
    }

    private static Time commonDivisor(Time a, Time b) {
        return b.isZero() ? a : commonDivisor(b, new Time(a.value().remainder(b.value()), a.physical()));
    }

    /** In ASCII, since XML cannot hold every character. */
    private static String quote(String name) {
        return new JsonPrimitive(name)
                .toString()
                .chars()
                .mapToObj(it -> it < 127 ? Character.toString(it) : "\\u%04x".formatted(it))
                .collect(Collectors.joining());
    }
}
