package dev.surmise.ui.regex.source;

import dev.surmise.regex.Expectation;
import java.util.List;

/** What the code gets out of a string with its regex, and so what an example can expect. */
public sealed interface Call {
    /** The word for what it gives. */
    String noun();

    /** @param outcome one string, unless the call splits */
    Expectation expecting(String text, List<String> outcome);

    record Match() implements Call {
        @Override
        public String noun() {
            return "match";
        }

        @Override
        public Expectation expecting(String text, List<String> outcome) {
            return new Expectation.Match(text, outcome.get(0));
        }
    }

    record Split(int limit) implements Call {
        @Override
        public String noun() {
            return "parts";
        }

        @Override
        public Expectation expecting(String text, List<String> outcome) {
            return new Expectation.Split(text, limit, outcome);
        }
    }

    record ReplaceAll(String replacement) implements Call {
        @Override
        public String noun() {
            return "result";
        }

        @Override
        public Expectation expecting(String text, List<String> outcome) {
            return new Expectation.Replacement(text, replacement, outcome.get(0));
        }
    }
}
