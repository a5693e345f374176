package dev.surmise.lang;

import dev.surmise.core.BadInputException;
import dev.surmise.regex.Example;
import dev.surmise.regex.Mode;
import dev.surmise.regex.Regex;
import dev.surmise.worker.OracleSource;
import java.util.List;
import java.util.Optional;

/**
 * One {@code regex} block of a specification. It has at most one of {@code oracle} and {@code like}.
 *
 * @param pattern empty until a repair builds one
 * @param like another pattern, which serves as the oracle
 */
public record RegexBlock(
        String name,
        Optional<String> pattern,
        Mode mode,
        Optional<OracleSource> oracle,
        Optional<String> like,
        List<Example> examples) {
    public RegexBlock {
        examples = List.copyOf(examples);
    }

    /** Empty without a pattern, or if it does not compile. */
    public Optional<Regex> regex() {
        try {
            return pattern.isEmpty() ? Optional.empty() : Optional.of(Regex.of(pattern.get(), mode));
        } catch (BadInputException halfTyped) {
            return Optional.empty();
        }
    }
}
