package dev.surmise.benchmarks;

import java.io.PrintWriter;
import java.text.NumberFormat;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Prints a Markdown table, each row as soon as it is measured. */
public final class Table {
    private final PrintWriter out;
    private List<String> columns = List.of();

    Table(PrintWriter out) {
        this.out = out;
    }

    /** A goal is shown as "9 of 10", and a figure as its median, with the largest in brackets. */
    public void row(String name, List<Trial> trials) {
        if (trials.isEmpty()) {
            out.println("| " + name + " | no runs |");
            return;
        }
        Map<String, String> cells = new LinkedHashMap<>(Map.of("", name));
        for (String goal : trials.get(0).goals().keySet()) {
            long met = trials.stream()
                    .filter(trial -> trial.goals().getOrDefault(goal, false))
                    .count();
            cells.put(goal, met + " of " + trials.size());
        }
        for (String figure : trials.get(0).figures().keySet()) {
            cells.put(
                    figure,
                    summary(trials.stream()
                            .mapToDouble(trial ->
                                    Objects.requireNonNull(trial.figures().get(figure)))
                            .sorted()
                            .toArray()));
        }
        print(cells);
    }

    /** Prints a row's cells, by heading. */
    public void print(Map<String, String> cells) {
        if (!columns.equals(List.copyOf(cells.keySet()))) {
            columns = List.copyOf(cells.keySet());
            out.println("| " + String.join(" | ", columns) + " |");
            out.println("|" + " --- |".repeat(columns.size()));
        }
        out.println("| " + String.join(" | ", cells.values()) + " |");
    }

    /** Prints a list below the table, unless it is empty. */
    public void list(String heading, List<String> items) {
        if (!items.isEmpty()) {
            out.println();
            out.println(heading + ":");
            out.println();
            items.forEach(item -> out.println("- " + item));
        }
    }

    public static double median(double[] values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    private static String summary(double[] sorted) {
        String median = number(median(sorted));
        String largest = number(sorted[sorted.length - 1]);
        return median.equals(largest) ? median : median + " (" + largest + ")";
    }

    public static String number(double value) {
        NumberFormat format = NumberFormat.getInstance(Locale.ROOT);
        format.setMaximumFractionDigits(value < 10 ? 2 : value < 100 ? 1 : 0);
        return format.format(value);
    }
}
