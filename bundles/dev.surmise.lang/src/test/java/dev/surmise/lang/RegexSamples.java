package dev.surmise.lang;

import dev.surmise.regex.Example;
import dev.surmise.regex.Expectation;
import dev.surmise.regex.Mode;
import dev.surmise.worker.OracleSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Random regex blocks without errors, whose patterns are hard to write down. */
record RegexSamples(Random random) {
    private static final List<String> PIECES = List.of(
            "a", "/", "\\/", "\\\\", "\\d", "\\Q", "\\E", "\\", "*", "\"", " ", "\n", "\t", "💡", "\uD800", "[^/]",
            "u0041", "$");

    RegexBlock block() {
        Optional<OracleSource> oracle = maybe(pick(List.of(
                new OracleSource.Method("java.like.A$B#with"),
                new OracleSource.Method("like#java"),
                new OracleSource.Expression("s" + text()),
                new OracleSource.Command("c" + text()),
                new OracleSource.Url("{}" + text(), OracleSource.Url.DEFAULT_PAUSE))));
        List<Example> examples = new ArrayList<>();
        for (int i = random.nextInt(14); i > 0; i--) {
            String text = i + "." + text();
            examples.add(pick(List.of(
                    new Example.Verdict(text, true),
                    new Example.Verdict(text, false),
                    new Example.Call(new Expectation.Match(text, text)),
                    new Example.Call(new Expectation.Split(
                            text, random.nextInt(3) - 1, List.of(text, "").subList(0, random.nextInt(3)))),
                    new Example.Call(new Expectation.Replacement(text, text(), text())))));
        }
        return new RegexBlock(
                pick(List.of("R", "like", "match", "a b")),
                maybe(pattern()),
                pick(List.of(Mode.values())),
                oracle,
                oracle.isPresent() ? Optional.empty() : maybe(pattern()),
                examples);
    }

    String pattern() {
        while (true) {
            try {
                return Pattern.compile(text()).pattern();
            } catch (PatternSyntaxException invalid) {
                // Draw another.
            }
        }
    }

    private String text() {
        return Stream.generate(() -> pick(PIECES)).limit(random.nextInt(5)).collect(Collectors.joining());
    }

    private <T> Optional<T> maybe(T value) {
        return Optional.of(value).filter(it -> random.nextInt(4) > 0);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
