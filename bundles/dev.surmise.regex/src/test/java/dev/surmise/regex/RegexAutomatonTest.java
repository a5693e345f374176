package dev.surmise.regex;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RegexAutomatonTest {
    @Test
    void isMinimalAndHasNoDeadState() throws BadInputException {
        assertEquals(
                new RegexAutomaton(
                        4,
                        Set.of(3),
                        List.of(
                                step(0, "\\d", 1),
                                step(1, "\\d", 1),
                                step(1, "\\.", 2),
                                step(2, "\\d", 3),
                                step(3, "\\d", 3))),
                of("^[0-9]+\\.(\\d|\\d\\d+)$"));
        assertEquals(new RegexAutomaton(1, Set.of(), List.of()), of("a[^\\s\\S]"));
    }

    @Test
    void labelsUseTheAuthorsClassesWhereTheyMeanTheSame() throws BadInputException {
        assertEquals(List.of("\\p{L}", ".", "[ ]"), labels("\\p{L}. "));
        assertEquals(List.of("[Aa]"), labels("(?i)a"));
        assertEquals(List.of("a", "[\\p{L}&&[^a]]", "1"), labels("\\p{L}|a1"));
    }

    @Test
    void saysWhyThereIsNone() {
        Map.of(
                        "(?=a)a",
                        "look-around",
                        "(a)\\1",
                        "back reference",
                        "a\\b",
                        "boundary",
                        "a$\\n",
                        "anchor",
                        "a*+a",
                        "possessive",
                        ".*a.{40}",
                        "too large",
                        "a{101}",
                        "too large",
                        "(a{9999}){9999}",
                        "too large")
                .forEach((pattern, cause) -> assertTrue(
                        assertThrows(BadInputException.class, () -> of(pattern))
                                .problems()
                                .get(0)
                                .message()
                                .contains(cause),
                        pattern));
    }

    @Property(seed = "1", tries = 100)
    void acceptsWhatThePatternMatches(@ForAll Random random) throws BadInputException {
        String pattern = "(?:" + pattern(random, 3) + ")";
        RegexAutomaton automaton = of(pattern);
        for (int i = 0; i < 60; i++) {
            String text = random.ints(random.nextInt(5), 0, 5)
                    .mapToObj(it -> "ab1-\n".substring(it, it + 1))
                    .collect(Collectors.joining());
            int state = 0;
            for (int at = 0; at < text.length(); at++) {
                char c = text.charAt(at);
                int from = state;
                state = automaton.steps().stream()
                        .filter(it -> it.from() == from && String.valueOf(c).matches(it.characters()))
                        .mapToInt(RegexAutomaton.Step::to)
                        .findFirst()
                        .orElse(-1);
            }
            assertEquals(text.matches(pattern), automaton.accepting().contains(state), pattern + " on " + text);
        }
    }

    private static String pattern(Random random, int depth) {
        if (depth == 0) {
            return List.of("a", "b", ".", "\\w", "[^a]", "[-1]", "").get(random.nextInt(7));
        }
        return "(" + pattern(random, depth - 1) + (random.nextInt(3) == 0 ? "|" : "") + pattern(random, depth / 2) + ")"
                + List.of("", "", "*", "?", "+?").get(random.nextInt(5));
    }

    private static List<String> labels(String pattern) throws BadInputException {
        return of(pattern).steps().stream().map(RegexAutomaton.Step::characters).toList();
    }

    private static RegexAutomaton.Step step(int from, String characters, int to) {
        return new RegexAutomaton.Step(from, characters, to);
    }

    private static RegexAutomaton of(String pattern) throws BadInputException {
        return RegexAutomaton.of(new Regex(pattern, Mode.MATCHES));
    }
}
