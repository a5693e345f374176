package dev.surmise.contracts.internal.terms;

import dev.surmise.contracts.internal.checks.Call;
import dev.surmise.contracts.internal.checks.Datum;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Frames as rows. The column of each term is worked out once. */
public final class Table {
    private final List<Frame> rows;
    private final Set<Term> forged = new HashSet<>();
    private final Map<Term, Datum[]> columns = new HashMap<>();
    private final Datum[] none;

    public Table(List<Frame> rows) {
        this.rows = rows;
        rows.forEach(row -> forged.addAll(row.forged().keySet()));
        none = new Datum[rows.size()];
        Arrays.fill(none, Datum.UNDEFINED);
    }

    public static Table of(Collection<Call> calls) {
        return new Table(calls.stream().map(Frame::of).toList());
    }

    public List<Frame> rows() {
        return rows;
    }

    public int size() {
        return rows.size();
    }

    /** A row for each element in each row. */
    public Table over(Term sequence) {
        return new Table(
                rows.stream().flatMap(row -> row.over(sequence).stream()).toList());
    }

    /** The first rows, and others from all over. */
    public Table excerpt(int size) {
        return size >= rows.size()
                ? this
                : new Table(IntStream.range(0, size)
                        .mapToObj(i -> rows.get(
                                i < size / 2
                                        ? i
                                        : size / 2
                                                + (int) ((long) (i - size / 2)
                                                        * (rows.size() - size / 2)
                                                        / (size - size / 2))))
                        .toList());
    }

    public Datum[] column(Term term) {
        Datum[] column = columns.get(term);
        if (column == null) {
            column = compute(term);
            columns.put(term, column);
        }
        return column;
    }

    public Stream<Datum> values(Term term) {
        return Arrays.stream(column(term));
    }

    public boolean has(Term term, Datum.Kind kind) {
        return values(term).anyMatch(value -> value.kind() == kind);
    }

    public boolean isNumber(Term term) {
        return values(term).anyMatch(Datum::isNumber);
    }

    public boolean varies(Term term) {
        return values(term).anyMatch(value -> !value.isSameAs(column(term)[0]));
    }

    public boolean areSame(Term one, Term other) {
        Datum[] left = column(one);
        Datum[] right = column(other);
        return IntStream.range(0, size()).allMatch(row -> left[row].isSameAs(right[row]));
    }

    public boolean always(Term condition) {
        return rows.stream().allMatch(row -> row.value(condition).holds());
    }

    public boolean sometimes(Term condition) {
        return rows.stream().anyMatch(row -> row.value(condition).holds());
    }

    /** A bit for each row in which a condition holds. */
    public long[] bits(Term condition) {
        Datum[] column = compute(condition);
        long[] bits = new long[(rows.size() + Long.SIZE - 1) / Long.SIZE];
        for (int row = 0; row < column.length; row++) {
            bits[row / Long.SIZE] |= column[row].holds() ? 1L << row : 0;
        }
        return bits;
    }

    @SuppressWarnings("ReferenceEquality") // The rows of one frame share its very call.
    private Datum[] compute(Term term) {
        Datum[] column = new Datum[rows.size()];
        if (term.parts().isEmpty() || term.op() == Op.FOR_ALL || forged.contains(term)) {
            Arrays.setAll(column, row -> rows.get(row).value(term));
            return column;
        }
        Datum[] first = column(term.part(0));
        Datum[] second = term.parts().size() > 1 ? column(term.part(1)) : none;
        Datum[] third = term.parts().size() > 2 ? column(term.part(2)) : none;
        for (int row = 0; row < column.length; row++) {
            boolean repeated = !term.isBound()
                    && rows.get(row).index().number() > 0
                    && row > 0
                    && rows.get(row - 1).all() == rows.get(row).all()
                    && rows.get(row - 1).call() == rows.get(row).call()
                    && forged.isEmpty();
            column[row] =
                    repeated ? column[row - 1] : term.op().apply(first[row], second[row], third[row], term.name());
        }
        return column;
    }
}
