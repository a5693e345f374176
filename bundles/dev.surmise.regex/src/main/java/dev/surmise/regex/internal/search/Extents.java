package dev.surmise.regex.internal.search;

import dev.surmise.regex.Expectation;
import dev.surmise.regex.Regex;
import dev.surmise.regex.internal.syntax.Acceptor;
import dev.surmise.regex.internal.syntax.TextDifference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where the user expects matches to lie. */
final class Extents {

    private final Map<Expectation, List<String>> wanted = new LinkedHashMap<>();

    Extents(List<Expectation> expectations) {
        expectations.forEach(expectation -> wanted.put(expectation, matchesOf(expectation)));
    }

    boolean isEmpty() {
        return wanted.isEmpty();
    }

    boolean speaksOf(String text) {
        return wanted.keySet().stream()
                .anyMatch(expectation -> expectation.text().equals(text));
    }

    int unmet(Acceptor acceptor) {
        return (int) wanted.keySet().stream()
                .filter(expectation -> !acceptor.meets(expectation))
                .count();
    }

    /** An unmet expectation counts once more for each match that is missing or too many, so that half a fix is progress. */
    int errors(Acceptor acceptor) {
        return wanted.keySet().stream()
                .filter(expectation -> !acceptor.meets(expectation))
                .mapToInt(expectation -> 1 + faults(acceptor, expectation).size())
                .sum();
    }

    /** Texts that should be whole matches and are not, and the other way round. */
    Map<String, Boolean> faults(Acceptor acceptor) {
        Map<String, Boolean> faults = new LinkedHashMap<>();
        wanted.keySet().stream()
                .filter(expectation -> !acceptor.meets(expectation))
                .forEach(expectation -> faults.putAll(faults(acceptor, expectation)));
        return faults;
    }

    /** The texts that should be whole matches. */
    Stream<String> matches() {
        return wanted.values().stream().flatMap(List::stream);
    }

    private Map<String, Boolean> faults(Acceptor acceptor, Expectation expectation) {
        List<String> right = wanted.getOrDefault(expectation, List.of());
        List<String> found = acceptor.matches(expectation.text()).stream()
                .limit(expectation instanceof Expectation.Match ? 1 : Long.MAX_VALUE)
                .toList();
        Map<String, Boolean> faults = new LinkedHashMap<>();
        right.stream().filter(text -> !found.contains(text)).forEach(text -> faults.put(text, true));
        found.stream()
                .filter(text -> !right.isEmpty() && !right.contains(text))
                .forEach(text -> faults.put(text, false));
        return faults;
    }

    /** A guess, which only guides the edits: the matches are what lies between the texts that must be left over. */
    private static List<String> matchesOf(Expectation expectation) {
        if (expectation instanceof Expectation.Replacement replaced) {
            return replaced.replacement().isEmpty() || replaced.replacement().matches("(?s).*[$\\\\].*")
                    ? changed(replaced)
                    : between(
                            List.of(replaced.result().split(Pattern.quote(replaced.replacement()), -1)),
                            replaced.text());
        }
        return expectation instanceof Expectation.Split split
                ? between(split.parts(), split.text())
                : expectation.expected();
    }

    private static List<String> changed(Expectation.Replacement replaced) {
        return replaced.text().length() > Regex.MAX_LENGTH
                ? List.of()
                : TextDifference.between(replaced.text(), replaced.result(), 1).stream()
                        .map(edit -> replaced.text().substring(edit.start(), edit.end()))
                        .filter(text -> !text.isEmpty())
                        .toList();
    }

    private static List<String> between(List<String> parts, String text) {
        List<String> matches = new ArrayList<>();
        int end = 0;
        for (int i = 0; i < parts.size(); i++) {
            String part = parts.get(i);
            int start = i > 0 && i == parts.size() - 1 && text.endsWith(part)
                    ? text.length() - part.length()
                    : text.indexOf(part, i == 0 ? 0 : end + 1);
            if (start < end) {
                return matches;
            } else if (start > end) {
                matches.add(text.substring(end, start));
            }
            end = start + part.length();
        }
        return matches;
    }
}
