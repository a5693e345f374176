package dev.surmise.regex;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Gathers examples, and refuses one that no regex could meet together with those before it. */
public final class ExampleSet {
    private static final String CONTRADICTION = "The examples contradict each other: ";

    private final Mode mode;
    private final Map<String, Boolean> verdicts = new LinkedHashMap<>();
    private final Map<String, String> verdictPlaces = new HashMap<>();

    /** By their descriptions, each with its place. */
    private final Map<String, Placed> calls = new LinkedHashMap<>();

    private record Placed(Expectation expectation, String place) {}

    public ExampleSet(Mode mode) {
        this.mode = mode;
    }

    public Map<String, Boolean> verdicts() {
        return Collections.unmodifiableMap(verdicts);
    }

    /** The verdicts, and then the calls. */
    public List<Example> all() {
        return Stream.<Example>concat(
                        verdicts.entrySet().stream().map(it -> new Example.Verdict(it.getKey(), it.getValue())),
                        expectations().stream().map(Example.Call::new))
                .toList();
    }

    public List<Expectation> expectations() {
        return calls.values().stream().map(Placed::expectation).toList();
    }

    /**
     * Returns a sentence if the example is refused.
     *
     * @param place where it is written, such as {@code line 3}
     */
    public Optional<String> add(Example example, String place) {
        if (example instanceof Example.Verdict verdict) {
            return add(verdict.text(), verdict.accepted(), place);
        }
        Expectation expectation = ((Example.Call) example).expectation();
        return impossibility(expectation)
                .or(() ->
                        expectation instanceof Expectation.Match ? add(example.text(), true, place) : Optional.empty())
                .or(() -> add(new Placed(expectation, place)));
    }

    private Optional<String> add(String text, boolean accepted, String place) {
        Boolean earlier = verdicts.putIfAbsent(text, accepted);
        verdictPlaces.putIfAbsent(text, place);
        return earlier == null || earlier == accepted
                ? Optional.empty()
                : Optional.of(CONTRADICTION + Strings.quote(text) + " is " + verdict(earlier) + " by "
                        + verdictPlaces.get(text) + " and " + verdict(accepted) + " by " + place + ".");
    }

    private Optional<String> add(Placed placed) {
        Expectation expectation = placed.expectation();
        String call = expectation.description()
                + (expectation instanceof Expectation.Split split && split.limit() != 0
                        ? " with the limit " + split.limit()
                        : "");
        return Optional.ofNullable(calls.putIfAbsent(call, placed))
                .filter(earlier -> !earlier.expectation().equals(expectation))
                .map(earlier -> CONTRADICTION + call + " has one result by " + earlier.place() + " and another by "
                        + placed.place() + ".");
    }

    private Optional<String> impossibility(Expectation expectation) {
        if (expectation instanceof Expectation.Replacement) {
            return Optional.empty();
        }
        String text = expectation.text();
        int from = 0;
        for (String part : expectation.expected()) {
            int start = text.indexOf(part, from);
            if (start < 0) {
                return Optional.of("No regex can give " + Strings.quote(part) + ", because it is not in "
                        + Strings.quote(text) + (from > 0 ? " after the parts before it." : "."));
            }
            from = start + part.length();
        }
        if (expectation instanceof Expectation.Match match
                && (mode == Mode.MATCHES
                        ? !text.equals(match.match())
                        : mode == Mode.LOOKING_AT && !text.startsWith(match.match()))) {
            return Optional.of("In this mode, " + Strings.quote(match.match()) + " cannot be the match in "
                    + Strings.quote(text) + ". Use the mode find.");
        }
        return Optional.empty();
    }

    private static String verdict(boolean accepted) {
        return accepted ? "accepted" : "rejected";
    }
}
