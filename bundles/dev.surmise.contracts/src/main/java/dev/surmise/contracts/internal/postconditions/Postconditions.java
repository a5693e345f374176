package dev.surmise.contracts.internal.postconditions;

import dev.surmise.contracts.internal.checks.Call;
import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.evolving.Evolution;
import dev.surmise.contracts.internal.evolving.Scope;
import dev.surmise.contracts.internal.exploring.Routine;
import dev.surmise.contracts.internal.invariants.Invariants;
import dev.surmise.contracts.internal.terms.Formula;
import dev.surmise.contracts.internal.terms.JmlPrinter;
import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Table;
import dev.surmise.contracts.internal.terms.Term;
import dev.surmise.contracts.internal.vocabulary.Calculations;
import dev.surmise.contracts.internal.vocabulary.Vocabulary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Finds the clauses of one method that hold for a sample of its calls. */
public final class Postconditions {
    public static final int MOST = 8;

    private static final double PRICE = 0.008;
    private static final int MOST_COMBINED = 3;

    private final Routine routine;
    private final List<Term> known;
    private final Table calls;
    private final Table returns;
    private final JmlPrinter printer;
    private final Interface face;

    public Postconditions(Routine routine, List<Call> sample, Invariants invariants) {
        this.routine = routine;
        known = invariants.shown().stream().map(Formula::term).toList();
        calls = Table.of(sample);
        returns = Table.of(sample.stream().filter(Call::hasReturned).toList());
        printer = new JmlPrinter(routine.parameters());
        face = new Interface(routine, calls, returns, invariants.anatomy());
    }

    /**
     * In the order in which they are read.
     *
     * @param faults for each planted fault that the invariants miss, the calls that it has spoilt
     * @param caution multiplies what a clause has to earn
     */
    public List<Formula> find(List<List<Call>> faults, double caution, SplittableRandom random) {
        List<Class<?>> thrown = Boundaries.thrown(calls);
        List<Formula> closing = new ArrayList<>(List.of(Boundaries.signalsOnly(thrown)));
        Assignable.of(routine, calls).ifPresent(closing::add);
        Forgeries forgeries = new Forgeries(random);
        List<Term> unchanged = face.changed().stream().map(Interface::unchanged).toList();
        if (returns.size() > 0) {
            face.outputs()
                    .forEach((output, weight) -> forgeries.forge(returns, output, weight, face.inputs(), unchanged));
        }
        forgeries.forgeEndings(calls, 1);
        forgeries.addFaults(faults.stream()
                .filter(spoilt ->
                        spoilt.stream().noneMatch(call -> closing.stream().anyMatch(it -> it.rejects(call))))
                .toList());
        List<Scope> scopes = new ArrayList<>();
        List<Term> compounds = new ArrayList<>(compounds());
        if (returns.size() > 0) {
            scopes.addAll(ensuring(forgeries, unchanged, compounds));
        }
        if (!thrown.isEmpty()) {
            scopes.add(signalling(forgeries, thrown, compounds));
        }
        List<Formula> clauses = new ArrayList<>(
                new Evolution(scopes, forgeries.weights(), random).choose(MOST - closing.size(), PRICE * caution));
        clauses.sort(Comparator.comparing(Formula::kind)
                .thenComparing(it -> it.term().all().noneMatch(Term.RESULT::equals)));
        if (clauses.size() + closing.size() < MOST) {
            Boundaries.failsCleanly(calls, face).ifPresent(clauses::add);
        }
        clauses.addAll(closing);
        return clauses;
    }

    private List<Scope> ensuring(Forgeries forgeries, List<Term> unchanged, List<Term> compounds) {
        Scope scope = forgeries.returning().against(returns, rule -> ensures(rule.term()));
        Vocabulary words = vocabulary(returns);
        Claims claims = new Claims(words, face, routine.namedConstants(), routine.takesCode());
        compounds.addAll(claims.calculated());
        scope.addClaims(claims.all().stream().filter(it -> !known.contains(it)).toList());
        scope.addClaims(unchanged);
        scope.addConditions(words.conditions(compounds));
        scope.mutateWith(Stream.concat(words.numbers().stream(), words.constants().stream())
                .toList());
        List<Scope> scopes = new ArrayList<>(List.of(scope));
        for (Term output : face.outputs().keySet()) {
            if (!routine.takesCode() && returns.isNumber(Term.of(Op.LAST, output))) {
                scopes.add(elementwise(scope, output, words));
            }
        }
        return scopes;
    }

    /** Each number of an array, from those at the same place in others. */
    private Scope elementwise(Scope whole, Term output, Vocabulary outer) {
        Scope scope = whole.over(output, rule -> ensures(Term.of(Op.FOR_ALL, output, rule.term())));
        Vocabulary words = new Vocabulary(scope.table(), routine.mentions());
        outer.sequences().forEach(other -> words.add(Term.of(Op.AT, other, Term.INDEX)));
        words.add(Term.INDEX);
        face.arguments().stream().filter(returns::isNumber).forEach(words::add);
        Stream.concat(
                        new Calculations(words)
                                .matching(List.of(Term.ELEMENT)).values().stream()
                                        .flatMap(List::stream),
                        Stream.of(Term.ZERO))
                .forEach(term -> scope.addClaims(List.of(Term.of(Op.EQUAL, Term.ELEMENT, term))));
        scope.limit(1, 0);
        return scope;
    }

    private Scope signalling(Forgeries forgeries, List<Class<?>> thrown, List<Term> compounds) {
        Map<Term, String> names = new LinkedHashMap<>();
        thrown.forEach(type -> names.put(Term.of(Op.IS_A, type.getName(), Term.THROWN), type.getSimpleName()));
        Scope scope = forgeries
                .ending()
                .against(
                        calls,
                        rule -> new Formula(
                                Formula.Kind.ALWAYS,
                                rule.term(),
                                "signals (" + names.get(rule.claim()) + ") " + (rule.reversible() ? "iff " : "if ")
                                        + rule.premise().map(printer::print).orElse("true") + ";"));
        scope.addClaims(names.keySet());
        // That an object chokes on itself is true, and of no interest.
        scope.addConditions(vocabulary(calls).conditions(compounds).stream()
                .filter(it -> it.op() != Op.EQUAL || !it.parts().contains(Term.THIS))
                .toList());
        scope.limit(4, 3);
        return scope;
    }

    private Formula ensures(Term term) {
        return new Formula(Formula.Kind.ENSURES, term, "ensures " + printer.print(term) + ";");
    }

    private Vocabulary vocabulary(Table table) {
        Vocabulary words = new Vocabulary(table, routine.mentions());
        face.inputs().forEach(words::add);
        words.derive(face.arguments());
        return words;
    }

    /** Sums and differences of the arguments, and the functions that the method applies. */
    private List<Term> compounds() {
        List<Term> numbers = face.arguments().stream()
                .filter(it -> calls.isNumber(it) && !calls.has(it, Datum.Kind.LEAF))
                .limit(MOST_COMBINED)
                .toList();
        List<Term> pairs = new ArrayList<>();
        for (int i = 0; i < numbers.size(); i++) {
            for (Term other : numbers.subList(i + 1, numbers.size())) {
                pairs.addAll(List.of(
                        Term.of(Op.PLUS, numbers.get(i), other),
                        Term.of(Op.MINUS, numbers.get(i), other),
                        Term.of(Op.MINUS, other, numbers.get(i))));
            }
        }
        List<Term> all = new ArrayList<>(pairs);
        all.removeIf(pair -> numbers.indexOf(pair.part(0)) > numbers.indexOf(pair.part(1)));
        for (String function : routine.mentions().functions()) {
            Stream.concat(numbers.stream(), pairs.stream()).forEach(term -> all.add(Term.of(Op.MATH, function, term)));
        }
        return all;
    }
}
