package dev.surmise.regex.internal.automata;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.surmise.regex.Mode;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RewriteTest {
    private static final List<String> STRINGS = Stream.iterate(
                    List.of(""),
                    shorter -> shorter.stream()
                            .flatMap(text -> Stream.of(text + "a", text + "b", text + "c"))
                            .toList())
            .limit(6)
            .flatMap(List::stream)
            .toList();

    @Property(tries = 60, seed = "1")
    void eachRewriteHasTheLanguage(@ForAll("patterns") String wanted, @ForAll("patterns") String old) {
        Rewrite rewrite =
                new Rewrite(Minimal.of(Tree.of(wanted, Mode.MATCHES)).orElseThrow(), new SplittableRandom(1), () -> {});
        List<String> patterns = Stream.concat(
                        rewrite.anew().stream(),
                        rewrite.around(Tree.of(old, Mode.MATCHES)).stream().limit(3))
                .toList();
        assertFalse(patterns.isEmpty());
        for (String pattern : patterns) {
            assertEquals(accepted(wanted), accepted(pattern), pattern);
        }
    }

    private static List<String> accepted(String pattern) {
        return STRINGS.stream()
                .filter(Pattern.compile(pattern).asMatchPredicate())
                .toList();
    }

    @Provide
    Arbitrary<String> patterns() {
        return Arbitraries.recursive(
                () -> Arbitraries.of("a", "b", "[ab]", "[bc]", "a?", "c+"),
                inner -> Combinators.combine(
                                inner, inner, Arbitraries.of("%s%s", "(?:%s|%s)", "(?:%s)*%s", "%s(?:%s)?"))
                        .as((one, other, form) -> form.formatted(one, other)),
                1,
                3);
    }
}
