package dev.surmise.contracts.internal.postconditions;

import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.exploring.Routine;
import dev.surmise.contracts.internal.invariants.Anatomy;
import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Table;
import dev.surmise.contracts.internal.terms.Term;
import dev.surmise.contracts.internal.vocabulary.Bookkeeping;
import dev.surmise.contracts.internal.vocabulary.Vocabulary;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a method takes and what it changes, as terms. */
final class Interface {
    private static final int MOST_OUTPUTS = 10;
    private static final int MOST_FIELDS = 8;

    private final Table calls;
    private final Table returns;
    private final Anatomy anatomy;

    /** The method as an observer, which would explain it by itself. */
    private final Term itself;

    private final List<Term> arguments;
    private final List<Term> inputs = new ArrayList<>();
    private final Map<Term, Double> outputs = new LinkedHashMap<>();
    private final List<Term> changed = new ArrayList<>();

    Interface(Routine routine, Table calls, Table returns, Anatomy anatomy) {
        this.calls = calls;
        this.returns = returns;
        this.anatomy = anatomy;
        itself = Term.THIS.get(
                routine.executable().getName() + (routine.parameters().isEmpty() ? "()" : "(...)"));
        arguments =
                routine.parameters().stream().map(Term::now).map(this::before).toList();
        if (routine.hasResult()) {
            addResult(routine.isConstructor() ? Term.THIS : Term.RESULT);
        }
        inputs.addAll(arguments);
        if (routine.hasReceiver()) {
            addRoot(Term.THIS);
            inputs.add(Term.THIS);
        }
        routine.parameters().forEach(name -> addRoot(Term.now(name)));
    }

    List<Term> arguments() {
        return arguments;
    }

    List<Term> inputs() {
        return inputs;
    }

    /** Each with how much it matters. */
    Map<Term, Double> outputs() {
        return outputs;
    }

    /** The receiver and the arguments that some call has changed. */
    List<Term> changed() {
        return changed;
    }

    static Term unchanged(Term root) {
        return Term.of(Op.UNCHANGED, root.old(), root);
    }

    private void addResult(Term result) {
        if (result.equals(Term.RESULT)) {
            outputs.put(result, 2.0);
        }
        boolean made = returns.values(result)
                                .filter(it -> it.kind() == Datum.Kind.OBJECT)
                                .count()
                        * 4
                > returns.size();
        if (made
                && (result.equals(Term.THIS)
                        || !returns.always(Term.of(Op.EQUAL, result, Term.THIS))
                        || calls.column(Term.THIS.old())[0].kind() == Datum.Kind.UNDEFINED)) {
            aspects(returns, result).forEach(aspect -> addOutput(returns, result, aspect));
        }
    }

    private void addRoot(Term root) {
        if (!calls.always(unchanged(root))) {
            changed.add(root);
        }
        List<Term> aspects = calls.has(root, Datum.Kind.SEQUENCE)
                        && !calls.has(root, Datum.Kind.LEAF)
                        && !calls.has(root, Datum.Kind.OBJECT)
                ? List.of(root)
                : aspects(calls, root);
        for (Term aspect : aspects) {
            if (!Bookkeeping.isChangeCounter(aspect.name()) && !aspect.equals(itself)) {
                inputs.add(before(aspect));
            }
            if (changed.contains(root) && !returns.areSame(aspect, aspect.old())) {
                addOutput(returns, root, aspect);
                addCounts(aspect);
            }
        }
    }

    /** In a map to numbers, that of a key is worked out as any number is. */
    private void addCounts(Term map) {
        if (Vocabulary.isMap(returns, map) && returns.isNumber(Term.of(Op.LAST, Term.of(Op.VALUES, map)))) {
            arguments.stream()
                    .map(key -> Term.of(Op.LOOK_UP, map, key))
                    .filter(count -> returns.isNumber(count) && !returns.areSame(count, count.old()))
                    .forEach(count -> outputs.put(count, 1.5));
        }
    }

    /** What the object looks like from outside comes first, and counts most. */
    private void addOutput(Table table, Term root, Term aspect) {
        Optional<Term> view = outputs.keySet().stream()
                .filter(it -> it.name().startsWith("\\") && it.part(0).equals(root))
                .findFirst();
        boolean size = view.isPresent() && table.areSame(aspect, view.get().length());
        boolean hidden = view.isPresent() && !size;
        boolean observer = aspect.name().endsWith(")")
                && !size
                && !Vocabulary.fields(table, root).isEmpty();
        if (!observer
                && !(hidden && (table.has(aspect, Datum.Kind.SEQUENCE) || table.has(aspect, Datum.Kind.OBJECT)))
                && outputs.size() < MOST_OUTPUTS
                && outputs.keySet().stream()
                        .noneMatch(other ->
                                !other.equals(Term.RESULT) && table.varies(other) && table.areSame(aspect, other))) {
            outputs.put(aspect, hidden ? 0.4 : table.has(aspect, Datum.Kind.SEQUENCE) ? 2.0 : 1.0);
        }
    }

    /** Its contents, its fields and its observers. */
    private List<Term> aspects(Table table, Term root) {
        long objects =
                table.values(root).filter(it -> it.kind() == Datum.Kind.OBJECT).count();
        if (table.has(root, Datum.Kind.LEAF) && 4 * objects < table.size()) {
            return List.of();
        }
        List<Term> observers = table.values(root)
                .flatMap(it -> it.observers().stream())
                .distinct()
                .map(root::get)
                .toList();
        List<Term> aspects = new ArrayList<>(
                observers.stream().filter(it -> it.name().startsWith("\\")).toList());
        boolean viewed = !aspects.isEmpty();
        if (!viewed) {
            anatomy.contents().stream()
                    .map(it -> it.replace(Term.THIS, root))
                    .filter(it -> table.has(it, Datum.Kind.SEQUENCE))
                    .forEach(aspects::add);
        }
        boolean own = root.equals(Term.THIS);
        // The fields of a class within a method belong to its body, which may be rewritten.
        boolean local = table.values(root)
                .flatMap(it -> it.original().stream())
                .anyMatch(
                        it -> it.getClass().isAnonymousClass() || it.getClass().isLocalClass());
        if (own || !(viewed || local)) {
            Vocabulary.fields(table, root).stream()
                    .filter(field -> !own
                            || !(anatomy.isScaffolding(table, field)
                                    || anatomy.views().contains(field)))
                    .filter(field ->
                            !viewed || !(table.has(field, Datum.Kind.SEQUENCE) || holdsCollection(table, field)))
                    .limit(own ? Long.MAX_VALUE : MOST_FIELDS)
                    .forEach(aspects::add);
        }
        observers.stream()
                .filter(it -> !it.name().startsWith("\\") && (own || !viewed))
                .forEach(aspects::add);
        return aspects;
    }

    private static boolean holdsCollection(Table table, Term field) {
        return table.values(field).anyMatch(it -> it.original().orElse(null) instanceof Collection<?>);
    }

    /** Without an "old" where that makes no difference. */
    private Term before(Term term) {
        return calls.areSame(term, term.old()) ? term : term.old();
    }
}
