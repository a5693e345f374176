package dev.surmise.traces.internal.reading;

import dev.surmise.core.Printable;
import dev.surmise.core.table.Role;
import dev.surmise.core.table.Table;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the first cells of a column look like. */
final class Column {
    private static final Pattern TIME = Pattern.compile(
            "\\d{4}[-/]\\d\\d?[-/]\\d\\d?(?!\\d)|^\\d\\d?[./]\\d\\d?[./]\\d{4}|(?<![\\w:])\\d\\d?:\\d\\d(:|$)");
    private static final Pattern LEVEL =
            Pattern.compile("(?i)trace|debug|fine(r|st)?|info|notice|warn(ing)?|error|severe|fatal|critical");
    private static final String ASIDES =
            "t|ts|(time|date|elapsed|duration).*|.*(time|timestamp|date)|(log)?level|severity";
    private static final int MANY_ROWS = 200;

    private final int index;
    private final String name;
    private final List<String> cells;
    private final Map<String, Occurrences> values = new LinkedHashMap<>();

    private record Occurrences(int first, int last, int count) {}

    Column(Table table, int index) {
        this.index = index;
        name = table.name(index);
        cells = table.rows().stream().map(row -> row.cell(index)).toList();
        for (int row = 0; row < cells.size(); row++) {
            if (!cells.get(row).isEmpty()) {
                values.merge(
                        cells.get(row),
                        new Occurrences(row, row, 1),
                        (old, next) -> new Occurrences(old.first(), next.last(), old.count() + 1));
            }
        }
    }

    int index() {
        return index;
    }

    Set<String> values() {
        return values.keySet();
    }

    boolean isHeaded(String pattern) {
        return Role.plain(name).matches(pattern);
    }

    /** It holds times, log levels or arrays, or is mostly empty. */
    boolean isAside() {
        return isHeaded(ASIDES)
                || holdsArrays()
                || filled() * 2 <= cells.size()
                || mostly(value -> value.length() < 40 && TIME.matcher(value).find())
                || values().stream().allMatch(LEVEL.asMatchPredicate());
    }

    /** It has a time, or begins with a log level in capitals. */
    static boolean looksLogged(String line) {
        String first = line.split("[ :]", 2)[0].replaceAll("[\\[\\]]", "");
        return TIME.matcher(line).find()
                || (line.contains(" ")
                        && first.matches("[A-Z]+")
                        && LEVEL.matcher(first).matches());
    }

    boolean holdsArrays() {
        return !values.isEmpty() && values().stream().allMatch(JsonGrid::isArray);
    }

    boolean varies() {
        return values.size() > 1;
    }

    boolean repeats() {
        return values.size() < filled();
    }

    /** So many rows, and no value twice: it numbers the rows. */
    boolean isUnique() {
        return !repeats() && filled() >= 20;
    }

    /** New values keep coming, as in free text. A short table cannot tell. */
    boolean isOpenEnded() {
        long once = values.values().stream().filter(it -> it.count() == 1).count();
        return cells.size() >= MANY_ROWS && once * 20 > filled();
    }

    boolean holdsWords() {
        return mostly(
                value -> !Character.isDigit(value.charAt(0)) && value.chars().anyMatch(Character::isLetter));
    }

    boolean holdsNumbers() {
        return mostly(value -> value.chars().allMatch(Character::isDigit));
    }

    boolean holdsIds() {
        return mostly(value -> value.chars().anyMatch(Character::isDigit) && value.indexOf(' ') < 0);
    }

    /** Each value has its own stretch of the file, as a trace has, while an event turns up all through it. */
    boolean comesAndGoes() {
        double stretch = values.values().stream()
                .mapToDouble(it -> (it.last() - it.first()) * (double) it.count())
                .sum();
        long recurring = values.values().stream().filter(it -> it.count() > 1).count();
        return varies() && recurring * 2 >= values.size() && stretch / filled() < cells.size() / 2.0;
    }

    /** Whether a row's cell here tells its cell in the other column. */
    boolean determines(Column other) {
        Map<String, String> seen = new HashMap<>();
        return IntStream.range(0, cells.size())
                .allMatch(row -> seen.computeIfAbsent(cells.get(row), unused -> other.cells.get(row))
                        .equals(other.cells.get(row)));
    }

    int textLength() {
        return values().stream().mapToInt(String::length).sum();
    }

    /** Its name, and some of its values. */
    String describe() {
        String some = values().stream().limit(3).map(Printable::quote).collect(Collectors.joining(", "));
        return name + ": " + some + (values.size() > 3 ? ", …" : "");
    }

    private int filled() {
        return values.values().stream().mapToInt(Occurrences::count).sum();
    }

    private boolean mostly(Predicate<String> test) {
        return values().stream().filter(test).count() * 10 >= values.size() * 9L;
    }
}
