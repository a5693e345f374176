package dev.surmise.contracts.internal.vocabulary;

import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.terms.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Of the terms that are offered for an output, keeps the shortest for each set of rows in which they equal it. */
final class Matches {
    /** One bit for each row fits a long. */
    static final int ROWS = Long.SIZE;

    private static final int FOR_EACH_SET = 3;
    private static final int FOR_ALL_ROWS = 12;
    private static final int MOST = 24;

    private final Datum[] output;
    private final Map<Long, List<Term>> byRows = new LinkedHashMap<>();

    Matches(Datum[] output) {
        this.output = output;
    }

    boolean isRight(int row, Datum value) {
        return value.kind() != Datum.Kind.UNDEFINED && value.isSameAs(output[row]);
    }

    void offer(Supplier<Term> term, Datum[] values) {
        long rows = 0;
        boolean varies = false;
        for (int row = 0; row < output.length; row++) {
            if (isRight(row, values[row])) {
                varies |= rows != 0 && !output[row].isSameAs(output[Long.numberOfTrailingZeros(rows)]);
                rows |= 1L << row;
            }
        }
        // Where the output is one value, a constant says it better.
        if (varies && Long.bitCount(rows) > 2) {
            List<Term> terms = byRows.computeIfAbsent(rows, unused -> new ArrayList<>());
            terms.add(term.get());
            terms.sort(Comparator.comparingDouble(Term::cost));
            terms.subList(
                            Math.min(terms.size(), Long.bitCount(rows) == output.length ? FOR_ALL_ROWS : FOR_EACH_SET),
                            terms.size())
                    .clear();
        }
    }

    boolean isExplained() {
        return byRows.containsKey(-1L >>> (Long.SIZE - output.length));
    }

    List<Term> best() {
        List<Map.Entry<Long, List<Term>>> kept = new ArrayList<>();
        byRows.entrySet().stream()
                .sorted(Comparator.comparingDouble(
                        it -> 2 * it.getValue().get(0).cost() - Long.bitCount(it.getKey())))
                .forEach(it -> {
                    boolean outdone = kept.stream()
                            .anyMatch(other -> (it.getKey() & ~other.getKey()) == 0
                                    && other.getValue().get(0).cost()
                                            <= it.getValue().get(0).cost());
                    if (!outdone && kept.size() < MOST) {
                        kept.add(it);
                    }
                });
        return IntStream.range(0, kept.size())
                .boxed()
                .flatMap(i -> kept.get(i).getValue().stream().limit(i < FOR_EACH_SET ? FOR_ALL_ROWS : 1))
                .toList();
    }
}
