package dev.surmise.traces.checking;

import dev.surmise.core.Printable;
import dev.surmise.core.Words;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How traces fared against a machine.
 *
 * @param breaches the commonest first
 */
public record TraceReport(int traces, long events, List<Breach> breaches) {
    private static final int MOST_BREACHES = 20;
    private static final int MOST_PLACES = 3;

    public TraceReport {
        breaches = List.copyOf(breaches);
    }

    /** How many traces break the machine. */
    public int broken() {
        return breaches.stream().mapToInt(breach -> breach.cases().size()).sum();
    }

    /** One sentence on the whole. */
    public String summary(String name) {
        String machine = Printable.visible(name);
        String all = Words.count(traces, "trace") + " with " + Words.count(events, "event");
        if (breaches.isEmpty()) {
            return machine + " agrees with " + (traces == 1 ? "" : "all ") + all + ".";
        }
        return String.format(
                Locale.ROOT,
                "%,d of %s %s %s, in %s.",
                broken(),
                Words.count(traces, "trace"),
                broken() == 1 ? "breaks" : "break",
                machine,
                Words.count(breaches.size(), "way"));
    }

    /** A few lines for each of the commonest breaches, so at most a page or two. */
    public String describe() {
        StringBuilder text = new StringBuilder();
        for (Breach breach : breaches.subList(0, Math.min(breaches.size(), MOST_BREACHES))) {
            Breach.Case first = breach.cases().get(0);
            text.append(first.place() + ": " + breach.message() + "\n  " + first.history() + "\n");
            int others = breach.cases().size() - 1;
            if (others > 0) {
                // A line in a loop is the place of many traces.
                List<String> places = breach.cases().stream()
                        .skip(1)
                        .map(Breach.Case::place)
                        .distinct()
                        .limit(MOST_PLACES + 1L)
                        .toList();
                text.append(places.stream()
                        .limit(MOST_PLACES)
                        .collect(Collectors.joining(
                                ", ",
                                "  and in " + Words.count(others, "more trace") + ": ",
                                places.size() > MOST_PLACES ? ", …\n" : "\n")));
            }
        }
        if (breaches.size() > MOST_BREACHES) {
            text.append("Not shown: " + Words.count(breaches.size() - MOST_BREACHES, "rarer way") + " to break it.\n");
        }
        return text.toString();
    }

    /** Whether {@link #describe} names every trace that breaks the machine. */
    public boolean describesAll() {
        return breaches.size() <= MOST_BREACHES
                && breaches.stream().allMatch(breach -> breach.cases().size() <= MOST_PLACES + 1);
    }

    /** A line for each trace that breaks the machine. */
    public Stream<String> lines() {
        return breaches.stream().flatMap(breach -> {
            String message = breach.message();
            return breach.cases().stream().map(it -> it.place() + ": " + message);
        });
    }
}
