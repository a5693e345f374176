package dev.surmise.contracts.internal.terms;

import dev.surmise.contracts.internal.checks.Call;
import dev.surmise.contracts.internal.checks.Datum;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An expression of a contract. It never changes, so terms share their parts. */
public final class Term {
    public static final Term THIS = now(Call.THIS);
    public static final Term RESULT = of(Op.RESULT);
    public static final Term THROWN = of(Op.THROWN);
    public static final Term NULL = of(Op.NULL);
    public static final Term ALL = of(Op.ALL);
    public static final Term ELEMENT = of(Op.ELEMENT);
    public static final Term INDEX = of(Op.INDEX);
    public static final Term ZERO = number(0L);
    public static final Term ONE = number(1L);

    private static final Map<Op, Op> OPPOSITES = Map.of(
            Op.EQUAL,
            Op.UNEQUAL,
            Op.UNEQUAL,
            Op.EQUAL,
            Op.LESS,
            Op.AT_LEAST,
            Op.AT_LEAST,
            Op.LESS,
            Op.GREATER,
            Op.AT_MOST,
            Op.AT_MOST,
            Op.GREATER);

    private final Op op;
    private final String name;
    private final List<Term> parts;
    private final Datum constant;
    private final int hash;
    private final double cost;
    private final boolean bound;

    private Term(Op op, String name, List<Term> parts) {
        this.op = op;
        this.name = name;
        this.parts = parts;
        constant = switch (op) {
            case NUMBER -> name.matches("-?\\d+") ? Datum.of(Long.parseLong(name)) : Datum.of(Double.parseDouble(name));
            case TEXT -> Datum.of(name);
            default -> Datum.NULL;
        };
        hash = (op.name().hashCode() * 31 + name.hashCode()) * 31 + parts.hashCode();
        double sum = ownCost();
        boolean anyBound = op == Op.ELEMENT || op == Op.INDEX;
        for (Term part : parts) {
            sum += op == Op.NAMED ? 0 : part.cost;
            anyBound |= part.bound;
        }
        cost = sum;
        bound = anyBound && op != Op.FOR_ALL;
    }

    public static Term of(Op op, Term... parts) {
        return new Term(op, "", List.of(parts));
    }

    public static Term of(Op op, String name, Term... parts) {
        return new Term(op, name, List.of(parts));
    }

    public static Term of(Op op, String name, List<Term> parts) {
        return new Term(op, name, List.copyOf(parts));
    }

    /** The receiver or an argument, after the call. */
    public static Term now(String name) {
        return of(Op.NOW, name);
    }

    /** Takes a {@code Long} or a {@code Double}. */
    public static Term number(Number value) {
        return of(Op.NUMBER, value.toString());
    }

    /** Joins terms from the left. */
    public static Term join(Op op, List<Term> terms) {
        return terms.stream().reduce((left, right) -> of(op, left, right)).orElseThrow();
    }

    public Term get(String field) {
        return of(Op.GET, field, this);
    }

    public Term length() {
        return of(Op.LENGTH, this);
    }

    /** The same term before the call. */
    public Term old() {
        return op == Op.NOW
                ? of(Op.OLD, name)
                : withParts(parts.stream().map(Term::old).toList());
    }

    public Term replace(Term part, Term other) {
        return equals(part)
                ? other
                : withParts(parts.stream().map(it -> it.replace(part, other)).toList());
    }

    public Term withParts(List<Term> others) {
        return new Term(op, name, others);
    }

    /** Without a "!" where there is an opposite. That differs from the negation only for NaN. */
    public Term opposite() {
        Op other = OPPOSITES.get(op);
        return other != null ? new Term(other, name, parts) : op == Op.NOT ? part(0) : of(Op.NOT, this);
    }

    public Op op() {
        return op;
    }

    public String name() {
        return name;
    }

    public List<Term> parts() {
        return parts;
    }

    public Term part(int index) {
        return parts.get(index);
    }

    /** This term, and all in it. */
    public Stream<Term> all() {
        return Stream.concat(Stream.of(this), parts.stream().flatMap(Term::all));
    }

    /** About how much it takes to read. */
    public double cost() {
        return cost;
    }

    public boolean isConstant() {
        return op == Op.NUMBER || op == Op.NAMED || op == Op.TEXT || op == Op.NULL;
    }

    /** Whether it differs from one element of a quantifier to the next. */
    boolean isBound() {
        return bound;
    }

    Datum constant() {
        return constant;
    }

    private double ownCost() {
        return switch (op) {
            case NOW, OLD, ELEMENT -> name.equals(Call.THIS) ? 0.1 : 0.9;
            case NUMBER -> name.equals("0") ? 0.6 : name.equals("1") ? 0.8 : 1.3;
            case NULL, NAMED -> 0.5;
            case ALL -> 0;
            case GET -> name.startsWith("\\") ? 0.7 : name.endsWith(")") ? 1.1 : 1;
            case LENGTH, EACH, NOT, CHILD, KEYS, VALUES -> 0.45;
            case REACH, UNCHANGED -> 0.3;
            case EQUAL, UNEQUAL -> 0.9;
            case DIVIDE, REMAINDER, FLOOR_MOD, BIT_AND, BIT_OR, BIT_XOR, IS_PERMUTATION_OF, TIMES -> 1.4;
            default -> 1;
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Term that
                        && hash == that.hash
                        && op == that.op
                        && name.equals(that.name)
                        && parts.equals(that.parts));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return new JmlPrinter(List.of()).print(this);
    }
}
