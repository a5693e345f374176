package dev.surmise.contracts.internal.terms;

import dev.surmise.contracts.internal.checks.Arithmetic;
import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.checks.Edits;
import dev.surmise.contracts.internal.checks.Frames;
import dev.surmise.contracts.internal.checks.Logic;
import dev.surmise.contracts.internal.checks.Sequences;
import dev.surmise.contracts.internal.checks.Shapes;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** The operators of contracts. Each is the method of its name in the package of the checks. Saved networks hold these names. */
public enum Op {
    OLD,
    NOW,
    RESULT,
    THROWN,
    NUMBER,
    TEXT,
    NULL,
    /** The sequence that is quantified over. */
    ALL,
    ELEMENT,
    INDEX,
    FOR_ALL,
    /** A constant's name, around its value. */
    NAMED("#", Meaning.unary(value -> value)),
    GET("$1.#", Meaning.named(Datum::get)),
    NOT(Precedence.UNARY, "!$1", Meaning.unary(Logic::not)),
    AND(Precedence.CONJUNCTION, "$1 && $2", Meaning.binary(Logic::and)),
    OR(Precedence.DISJUNCTION, "$1 || $2", Meaning.binary(Logic::or)),
    IMPLIES(Precedence.IMPLICATION, "$1 ==> $2", Meaning.binary(Logic::implies)),
    IFF(Precedence.IMPLICATION, "$1 <==> $2", Meaning.binary(Logic::iff)),
    EQUAL(Precedence.RELATION, "$1 == $2", Meaning.binary(Logic::equal)),
    UNEQUAL(Precedence.RELATION, "$1 != $2", Meaning.binary(Logic::unequal)),
    LESS(Precedence.RELATION, "$1 < $2", Meaning.binary(Arithmetic::less)),
    AT_MOST(Precedence.RELATION, "$1 <= $2", Meaning.binary(Arithmetic::atMost)),
    GREATER(Precedence.RELATION, "$1 > $2", Meaning.binary(Arithmetic::greater)),
    AT_LEAST(Precedence.RELATION, "$1 >= $2", Meaning.binary(Arithmetic::atLeast)),
    IS(Precedence.RELATION, "$1 == #", Meaning.named(Logic::is)),
    IS_MARKER(Precedence.RELATION, "\\typeof(%1) == \\type(Object)", Meaning.unary(Logic::isMarker)),
    IS_A("#", Meaning.named(Logic::isA)),
    UNCHANGED("\\not_modified(%2)", Meaning.binary(Frames::unchanged)),
    UNCHANGED_BUT("#", (a, b, c, name) -> Frames.unchangedBut(a, b, name)),
    PLUS(Precedence.SUM, "$1 + $2", Meaning.binary(Arithmetic::plus)),
    MINUS(Precedence.SUM, "$1 - $2", Meaning.binary(Arithmetic::minus)),
    TIMES(Precedence.PRODUCT, "$1 * $2", Meaning.binary(Arithmetic::times)),
    DIVIDE(Precedence.PRODUCT, "$1 / $2", Meaning.binary(Arithmetic::divide)),
    REMAINDER(Precedence.PRODUCT, "$1 % $2", Meaning.binary(Arithmetic::remainder)),
    FLOOR_MOD("Math.floorMod(%1, %2)", Meaning.binary(Arithmetic::floorMod)),
    BIT_AND("(%1 & %2)", Meaning.binary(Arithmetic::bitAnd)),
    BIT_OR("(%1 | %2)", Meaning.binary(Arithmetic::bitOr)),
    BIT_XOR("(%1 ^ %2)", Meaning.binary(Arithmetic::bitXor)),
    MIN("Math.min(%1, %2)", Meaning.binary(Arithmetic::min)),
    MAX("Math.max(%1, %2)", Meaning.binary(Arithmetic::max)),
    NEGATE(Precedence.UNARY, "-$1", Meaning.unary(Arithmetic::negate)),
    ABS("Math.abs(%1)", Meaning.unary(Arithmetic::abs)),
    MATH("Math.#(%1)", Meaning.named(Arithmetic::math)),
    CAST(Precedence.UNARY, "(#) $1", Meaning.named(Arithmetic::cast)),
    IS_NAN("Double.isNaN(%1)", Meaning.unary(Arithmetic::isNan)),
    WITHIN("\\within(%1, %2, %3)", (a, b, c, name) -> Arithmetic.within(a, b, c)),
    LENGTH("$1.length", Meaning.unary(Sequences::length)),
    AT("$1[%2]", Meaning.binary(Sequences::at)),
    LAST("$1.last()", Meaning.unary(Sequences::last)),
    INDEX_OF("$1.indexOf(%2)", Meaning.binary(Sequences::indexOf)),
    LAST_INDEX_OF("$1.lastIndexOf(%2)", Meaning.binary(Sequences::lastIndexOf)),
    HAS("$1.has(%2)", Meaning.binary(Sequences::has)),
    COUNT("$1.count(%2)", Meaning.binary(Sequences::count)),
    HAS_ALL("$1.hasAll(%2)", Meaning.binary(Sequences::hasAll)),
    HAS_ANY("$1.hasAny(%2)", Meaning.binary(Sequences::hasAny)),
    IS_PERMUTATION_OF("$1.isPermutationOf(%2)", Meaning.binary(Sequences::isPermutationOf)),
    IS_DISTINCT("\\distinct(%1)", Meaning.unary(Sequences::isDistinct)),
    IS_SORTED("\\sorted(%1, %2)", Meaning.binary(Sequences::isSorted)),
    IN_ORDER("\\in_order(%1, %2, %3)", (a, b, c, name) -> Sequences.inOrder(a, b, c)),
    SUM_OF("\\sum(%1)", Meaning.unary(Sequences::sumOf)),
    LEAST("\\min(%1)", Meaning.unary(Sequences::least)),
    GREATEST("\\max(%1)", Meaning.unary(Sequences::greatest)),
    EACH("$1.#", Meaning.named(Sequences::each)),
    KEYS("$1.keys", Meaning.unary(Sequences::keys)),
    VALUES("$1.values", Meaning.unary(Sequences::values)),
    LOOK_UP("$1.get(%2)", Meaning.binary(Sequences::lookUp)),
    APPEND("$1.append(%2)", Meaning.binary(Edits::append)),
    PREPEND("$1.prepend(%2)", Meaning.binary(Edits::prepend)),
    INSERT("$1.insert(%2, %3)", (a, b, c, name) -> Edits.insert(a, b, c)),
    CONCAT("$1.concat(%2)", Meaning.binary(Edits::concat)),
    INSERT_ALL("$1.insertAll(%2, %3)", (a, b, c, name) -> Edits.insertAll(a, b, c)),
    SET("$1.set(%2, %3)", (a, b, c, name) -> Edits.set(a, b, c)),
    REMOVE_AT("$1.removeAt(%2)", Meaning.binary(Edits::removeAt)),
    REMOVE_FIRST("$1.removeFirst()", Meaning.unary(Edits::removeFirst)),
    REMOVE_LAST("$1.removeLast()", Meaning.unary(Edits::removeLast)),
    REMOVE("$1.remove(%2)", Meaning.binary(Edits::remove)),
    REMOVE_ALL("$1.removeAll(%2)", Meaning.binary(Edits::removeAll)),
    RETAIN_ALL("$1.retainAll(%2)", Meaning.binary(Edits::retainAll)),
    SLICE("$1.slice(%2, %3)", (a, b, c, name) -> Edits.slice(a, b, c)),
    REVERSE("$1.reverse()", Meaning.unary(Edits::reverse)),
    PUT("$1.put(%2, %3)", (a, b, c, name) -> Edits.put(a, b, c)),
    REMOVE_KEY("$1.removeKey(%2)", Meaning.binary(Edits::removeKey)),
    REACH("\\reach(%1, #)", Meaning.named(Shapes::reach)),
    IS_ACYCLIC("\\acyclic(%1, #)", Meaning.named(Shapes::isAcyclic)),
    IS_RING("\\ring(%1, #)", Meaning.named(Shapes::isRing)),
    CHILD("$1.#", Meaning.named(Shapes::child)),
    HEIGHT("\\height(%1#)", Meaning.named(Shapes::height)),
    PREVIOUS("\\previous(n)", Meaning.binary(Shapes::previous)),
    NEXT("\\next(n)", Meaning.binary(Shapes::next)),
    BUCKET("\\bucket(%2)", (a, b, c, name) -> Shapes.bucket(a, b, name)),
    HASH("#(%2)", (a, b, c, name) -> Shapes.hash(a, b, name));

    final Precedence precedence;

    /** In JML: {@code #} is the name, {@code %1} a part, and {@code $1} a part that may need brackets. */
    final String pattern;

    @SuppressWarnings("ImmutableEnumChecker") // They have no state.
    private final Meaning meaning;

    /** How tightly an operator binds, the loosest first. */
    enum Precedence {
        IMPLICATION,
        DISJUNCTION,
        CONJUNCTION,
        RELATION,
        SUM,
        PRODUCT,
        UNARY,
        PRIMARY
    }

    private interface Meaning {
        Datum of(Datum first, Datum second, Datum third, String name);

        static Meaning unary(UnaryOperator<Datum> function) {
            return (a, b, c, name) -> function.apply(a);
        }

        static Meaning binary(BinaryOperator<Datum> function) {
            return (a, b, c, name) -> function.apply(a, b);
        }

        static Meaning named(BiFunction<Datum, String, Datum> function) {
            return (a, b, c, name) -> function.apply(a, name);
        }
    }

    /** One that a {@link Frame} gives its value. */
    Op() {
        this("", (a, b, c, name) -> Datum.UNDEFINED);
    }

    Op(String pattern, Meaning meaning) {
        this(Precedence.PRIMARY, pattern, meaning);
    }

    Op(Precedence precedence, String pattern, Meaning meaning) {
        this.precedence = precedence;
        this.pattern = pattern;
        this.meaning = meaning;
    }

    public Datum apply(Datum first, Datum second, Datum third, String name) {
        return meaning.of(first, second, third, name);
    }
}
