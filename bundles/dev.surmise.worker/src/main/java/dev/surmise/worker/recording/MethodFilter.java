package dev.surmise.worker.recording;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The user's choice among a class's methods, by names in which {@code *} stands for any text.
 *
 * @param include if there are any, only these are recorded
 */
public record MethodFilter(List<String> include, List<String> exclude) {
    public static final MethodFilter DEFAULT = new MethodFilter(List.of(), List.of());

    public MethodFilter {
        include = List.copyOf(include);
        exclude = List.copyOf(exclude);
    }

    public boolean allows(String method) {
        return (include.isEmpty() || include.stream().anyMatch(pattern -> matches(pattern, method)))
                && exclude.stream().noneMatch(pattern -> matches(pattern, method));
    }

    public static boolean matches(String pattern, String method) {
        return method.matches(
                Stream.of(pattern.split("\\*", -1)).map(Pattern::quote).collect(Collectors.joining(".*")));
    }
}
