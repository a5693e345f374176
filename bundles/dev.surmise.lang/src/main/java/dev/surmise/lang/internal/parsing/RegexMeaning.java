package dev.surmise.lang.internal.parsing;

import dev.surmise.lang.RegexBlock;
import dev.surmise.lang.internal.Patterns;
import dev.surmise.lang.internal.syntax.ExampleList;
import dev.surmise.lang.internal.syntax.ExampleText;
import dev.surmise.lang.internal.syntax.ExpectationDecl;
import dev.surmise.lang.internal.syntax.ModeDecl;
import dev.surmise.lang.internal.syntax.OracleDecl;
import dev.surmise.lang.internal.syntax.PatternLiteral;
import dev.surmise.lang.internal.syntax.RegexDecl;
import dev.surmise.regex.Example;
import dev.surmise.regex.Expectation;
import dev.surmise.regex.Mode;
import dev.surmise.worker.OracleSource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;

/** Turns a regex block's tree into the engine's values, and leaves out what has an error. */
public final class RegexMeaning {
    private RegexMeaning() {}

    public static RegexBlock block(RegexDecl block) {
        Optional<OracleDecl> oracle = block.getOracles().stream().findFirst();
        return new RegexBlock(
                block.getName(),
                Optional.ofNullable(block.getPattern()).map(RegexMeaning::pattern),
                mode(block),
                oracle.flatMap(RegexMeaning::oracle),
                oracle.map(OracleDecl::getLike).map(RegexMeaning::pattern),
                List.copyOf(examples(block).values()));
    }

    public static String pattern(PatternLiteral literal) {
        return literal.getSlashed() == null ? literal.getQuoted() : Patterns.read(literal.getSlashed());
    }

    public static Mode mode(RegexDecl block) {
        return block.getModes().stream()
                .findFirst()
                .map(ModeDecl::getWord)
                .flatMap(Patterns::mode)
                .orElse(Mode.MATCHES);
    }

    /** In the order of the text, by what is written for each: a string of a list, or a line. */
    public static Map<EObject, Example> examples(RegexDecl block) {
        Map<EObject, Example> examples = new LinkedHashMap<>();
        for (EObject line : block.getLines()) {
            if (line instanceof ExampleList list) {
                boolean accepted = list.getKeyword().equals("accepts");
                list.getTexts().forEach(it -> examples.put(it, new Example.Verdict(it.getText(), accepted)));
            } else {
                expectation((ExpectationDecl) line).ifPresent(it -> examples.put(line, new Example.Call(it)));
            }
        }
        return examples;
    }

    /** Empty if it is no whole number. */
    public static Optional<Integer> limit(ExpectationDecl line) {
        return Optional.of(Objects.requireNonNullElse(line.getLimit(), "0"))
                .filter(digits -> digits.matches("\\d{1,9}"))
                .map(digits -> Integer.valueOf((line.isNegative() ? "-" : "") + digits));
    }

    private static Optional<Expectation> expectation(ExpectationDecl line) {
        List<String> results =
                line.getResults().stream().map(ExampleText::getText).toList();
        Optional<String> result = results.stream().findFirst();
        return switch (line.getKeyword()) {
            case "match" -> result.map(it -> new Expectation.Match(line.getText(), it));
            case "split" -> limit(line).map(it -> new Expectation.Split(line.getText(), it, results));
            default -> result.map(it -> new Expectation.Replacement(line.getText(), line.getReplacement(), it));
        };
    }

    private static Optional<OracleSource> oracle(OracleDecl line) {
        if (line.getKind() == null) {
            return Optional.ofNullable(line.getMethod())
                    .map(method -> new OracleSource.Method(String.join(".", line.getSegments()) + "#" + method));
        }
        return Optional.of(
                switch (line.getKind()) {
                    case "java" -> new OracleSource.Expression(line.getText());
                    case "command" -> new OracleSource.Command(line.getText());
                    default -> new OracleSource.Url(line.getText(), OracleSource.Url.DEFAULT_PAUSE);
                });
    }
}
