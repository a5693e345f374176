package dev.surmise.regex;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.regex.internal.automata.Product;
import dev.surmise.regex.internal.syntax.Acceptor;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds our reading of patterns against {@link Pattern}'s. */
class ReadingTest {
    private static final List<String> PIECES = List.of(
            "a",
            "b",
            "B",
            "1",
            " ",
            "]",
            ".",
            "\\.",
            "\\d",
            "\\W",
            "\\x61",
            "\\u0062",
            "\\0141",
            "\\p{Lu}",
            "\\PL",
            "[ab]",
            "[^a]",
            "[]a]",
            "[a-z&&[^b]]",
            "[a[1]]",
            "[\\Q]\\E1]",
            "\\Qa.\\E",
            "(",
            "(",
            "(?:",
            "(?i:",
            "(?<n>",
            ")",
            ")",
            ")",
            "|",
            "|",
            "?",
            "*",
            "+",
            "*?",
            "{2}",
            "{0,2}",
            "{1,}",
            "(?i)",
            "(?-i)",
            "(?x)",
            "#",
            "^",
            "$",
            "\\b",
            "(?=",
            "(?<!",
            "(?>",
            "++",
            "\\1");
    private static final List<String> STRINGS = IntStream.range(0, 8 * 8 * 8 * 8)
            .mapToObj(number -> IntStream.range(0, 4)
                    .mapToObj(place ->
                            List.of("", "a", "b", "A", "B", "1", ".", " ").get((number >> (3 * place)) & 7))
                    .collect(Collectors.joining()))
            .distinct()
            .toList();

    @Property(seed = "1", tries = 600)
    void anExactComparisonIsWhatPatternSays(@ForAll long seed, @ForAll Mode mode) {
        SplittableRandom random = new SplittableRandom(seed);
        Regex one = new Regex(pattern(random), mode);
        Regex other = new Regex(random.nextBoolean() ? pattern(random) : "(?:" + "\\Qa\\E)|" + one.pattern(), mode);
        Product product = Product.of(Tree.of(one.pattern(), mode), Tree.of(other.pattern(), mode), Product.THOROUGH);
        if (product.exact()) {
            Acceptor first = Acceptor.of(one.pattern(), mode).orElseThrow();
            Acceptor second = Acceptor.of(other.pattern(), mode).orElseThrow();
            Predicate<String> differs = text -> first.verdict(text) != second.verdict(text);
            assertTrue(product.witnesses().stream().allMatch(differs), one + " " + other + product);
            int shortest =
                    product.witnesses().stream().mapToInt(String::length).min().orElse(Integer.MAX_VALUE);
            assertTrue(
                    STRINGS.stream().filter(text -> text.length() < shortest).noneMatch(differs),
                    one + " " + other + product);
        }
    }

    @Property(seed = "1", tries = 40)
    void aRepairIsNeverWorseThanTheOriginal(@ForAll long seed) throws BadInputException {
        SplittableRandom random = new SplittableRandom(seed);
        Regex faulty = new Regex(pattern(random), Mode.MATCHES);
        Regex right = new Regex(pattern(random), Mode.MATCHES);
        RepairOutcome outcome = Repairer.repair(
                new RepairTask(Optional.of(faulty.pattern()), Mode.MATCHES, Map.of(), List.of()),
                Optional.of(right::accepts),
                new RepairSettings(1, 100, Optional.empty(), 2),
                Cancellation.NEVER);
        ToLongFunction<Regex> errors = regex -> outcome.answers().keySet().stream()
                .filter(text -> regex.accepts(text) != right.accepts(text))
                .count();
        assertTrue(errors.applyAsLong(outcome.result()) <= errors.applyAsLong(faulty));
        assertEquals(
                Pattern.compile(faulty.pattern()).matcher("").groupCount(),
                Pattern.compile(outcome.result().pattern()).matcher("").groupCount());
    }

    @Test
    void tellsClassesBeyondThePlaneApart() throws BadInputException {
        assertEquals(
                new RegexDifference(Optional.empty(), Optional.of(Character.toString(0x1F60F)), false),
                Repairs.difference(
                        new Regex("[\\x{1F600}-\\x{1F60E}]", Mode.MATCHES),
                        new Regex("[\\x{1F600}-\\x{1F60F}]", Mode.MATCHES)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"(?x)a{1, 2};a{1,2}", "(?x)\\p {L};\\p{L}", "(?x)[a]\\x 41;aA", "[\\Q\\E]a];[]a]"})
    void readsOddSpellings(String odd, String plain) throws BadInputException {
        RegexDifference difference = Repairs.difference(new Regex(odd, Mode.MATCHES), new Regex(plain, Mode.MATCHES));
        assertEquals(Optional.empty(), difference.onlyFirst().or(difference::onlySecond));
    }

    @Test
    void testsWhatAutomataCannotDecide() throws BadInputException {
        assertEquals(
                new RegexDifference(Optional.of("0"), Optional.empty(), false),
                Repairs.difference(new Regex("\\d", Mode.MATCHES), new Regex("(?!0)\\d", Mode.MATCHES)));
    }

    private static String pattern(SplittableRandom random) {
        return Stream.generate(() -> random.ints(random.nextInt(1, 8), 0, PIECES.size())
                        .mapToObj(PIECES::get)
                        .collect(Collectors.joining()))
                .filter(text -> Acceptor.of(text, Mode.MATCHES).isPresent())
                .findFirst()
                .orElseThrow();
    }
}
