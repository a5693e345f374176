package dev.surmise.ui.regex.dialog;

import dev.surmise.regex.Expectation;
import dev.surmise.regex.Regex;
import dev.surmise.regex.Strings;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A row of the examples table. */
sealed interface Example {
    static List<Example> of(Map<String, Boolean> verdicts, List<Expectation> expectations) {
        return Stream.<Example>concat(
                        verdicts.entrySet().stream().map(entry -> new Verdict(entry.getKey(), entry.getValue())),
                        expectations.stream().map(Outcome::new))
                .toList();
    }

    String text();

    String expected();

    /** What a regex makes of the text, in the words of {@link #expected}. */
    String actual(Regex regex);

    record Verdict(String text, boolean right) implements Example {
        @Override
        public String expected() {
            return word(right);
        }

        @Override
        public String actual(Regex regex) {
            return word(regex.accepts(text));
        }

        private static String word(boolean accepted) {
            return accepted ? "accept" : "reject";
        }
    }

    record Outcome(Expectation expectation) implements Example {
        static String quoted(List<String> texts) {
            return texts.stream().map(Strings::quote).collect(Collectors.joining(", "));
        }

        @Override
        public String text() {
            return expectation.text();
        }

        @Override
        public String expected() {
            return shown(expectation.expected());
        }

        @Override
        public String actual(Regex regex) {
            return regex.result(expectation).map(Outcome::shown).orElseGet(() -> whyNoResult(regex));
        }

        /** The row already shows the call, so the engine's sentence is cut to what follows it. */
        private String whyNoResult(Regex regex) {
            int call = expectation.description().length() + 1;
            return regex.shortfall(expectation).map(it -> it.substring(call)).orElse("no result");
        }

        private static String shown(List<String> texts) {
            return texts.isEmpty() ? "nothing" : quoted(texts);
        }
    }
}
