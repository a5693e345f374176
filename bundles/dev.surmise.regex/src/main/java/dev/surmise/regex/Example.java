package dev.surmise.regex;

import dev.surmise.regex.internal.syntax.Acceptor;
import java.util.Optional;

/** One thing that a regex must do with one string. */
public sealed interface Example {
    String text();

    /** A sentence that says how the regex fails it; empty if it holds. */
    Optional<String> failure(Regex regex);

    /** A string to accept or to reject. */
    record Verdict(String text, boolean accepted) implements Example {
        @Override
        public Optional<String> failure(Regex regex) {
            Acceptor.Verdict verdict = regex.acceptor().verdict(text);
            if (verdict == Acceptor.Verdict.GIVES_UP) {
                return Optional.of("The regex backtracks too much on " + Strings.quote(text) + ".");
            }
            return accepted == (verdict == Acceptor.Verdict.ACCEPTS)
                    ? Optional.empty()
                    : Optional.of("The regex " + (accepted ? "rejects " : "accepts ") + Strings.quote(text)
                            + ", but should " + (accepted ? "accept" : "reject") + " it.");
        }
    }

    /** A match, parts or a replaced text to get. */
    record Call(Expectation expectation) implements Example {
        @Override
        public String text() {
            return expectation.text();
        }

        @Override
        public Optional<String> failure(Regex regex) {
            return regex.shortfall(expectation);
        }
    }
}
