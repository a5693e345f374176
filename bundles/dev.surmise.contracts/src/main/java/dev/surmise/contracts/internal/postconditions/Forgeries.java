package dev.surmise.contracts.internal.postconditions;

import static dev.surmise.core.Lot.pick;

import dev.surmise.contracts.internal.checks.Arithmetic;
import dev.surmise.contracts.internal.checks.Call;
import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.checks.Edits;
import dev.surmise.contracts.internal.checks.Logic;
import dev.surmise.contracts.internal.checks.Sequences;
import dev.surmise.contracts.internal.evolving.Rule;
import dev.surmise.contracts.internal.evolving.Scope;
import dev.surmise.contracts.internal.terms.Formula;
import dev.surmise.contracts.internal.terms.Frame;
import dev.surmise.contracts.internal.terms.Table;
import dev.surmise.contracts.internal.terms.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Invalid states of a method: valid ones in which one output is changed, and those that planted faults have left. */
final class Forgeries {
    private static final int FOR_EACH_OUTPUT = 300;
    private static final double FAULT = 0.05;
    private static final double ALL_FAULTS = 2;

    private final SplittableRandom random;
    private final List<Double> weights = new ArrayList<>();
    private final Rows returning = new Rows();
    private final Rows ending = new Rows();

    /** Invalid rows, each with its group. */
    static final class Rows {
        private final List<Frame> frames = new ArrayList<>();
        private final List<Integer> groups = new ArrayList<>();

        Scope against(Table valid, Function<Rule, Formula> wording) {
            return new Scope(
                    valid, new Table(frames), groups.stream().mapToInt(it -> it).toArray(), wording);
        }

        private void add(Frame frame, int group) {
            frames.add(frame);
            groups.add(group);
        }
    }

    Forgeries(SplittableRandom random) {
        this.random = random;
    }

    /** Calls that return, wrongly. */
    Rows returning() {
        return returning;
    }

    /** Calls that return or throw, perhaps where they should not. */
    Rows ending() {
        return ending;
    }

    double[] weights() {
        return weights.stream().mapToDouble(it -> it).toArray();
    }

    /** @param unchanged the claims that nothing has changed, which a change of the output makes false */
    void forge(Table returns, Term output, double weight, List<Term> inputs, List<Term> unchanged) {
        Datum[] values = returns.column(output);
        List<Frame> forged = new ArrayList<>();
        for (int i = 0; i < FOR_EACH_OUTPUT; i++) {
            int row = row(i, values.length);
            Datum input = inputs.isEmpty() ? Datum.NULL : returns.column(pick(random, inputs))[row];
            Datum other = other(values[row], returns.column(output.old())[row], input, values);
            if (!other.isSameAs(values[row])
                    && other.kind() != Datum.Kind.UNDEFINED
                    && values[row].kind() != Datum.Kind.UNDEFINED) {
                Map<Term, Datum> changes = new HashMap<>(Map.of(output, other));
                unchanged.stream()
                        .filter(it -> output.all().anyMatch(it.part(1)::equals))
                        .forEach(it -> changes.put(it, Datum.FALSE));
                forged.add(Frame.of(returns.rows().get(row).call(), changes));
            }
        }
        forged.forEach(frame -> returning.add(frame, group(weight / forged.size())));
    }

    /** Each kind of ending gets the same weight, since a rare exception is as much a part of the contract. */
    void forgeEndings(Table calls, double weight) {
        Datum[] thrown = calls.column(Term.THROWN);
        Map<Optional<Object>, List<Integer>> byKind = IntStream.range(0, thrown.length)
                .boxed()
                .collect(Collectors.groupingBy(row -> thrown[row].original(), LinkedHashMap::new, Collectors.toList()));
        List<List<Integer>> kinds = List.copyOf(byKind.values());
        for (int kind = 0; kind < kinds.size() && kinds.size() > 1; kind++) {
            for (int i = 0; i < FOR_EACH_OUTPUT; i++) {
                Datum other = thrown[
                        kinds.get((kind + 1 + random.nextInt(kinds.size() - 1)) % kinds.size())
                                .get(0)];
                Call call = calls.rows()
                        .get(kinds.get(kind).get(row(i, kinds.get(kind).size())))
                        .call();
                ending.add(Frame.of(call, Map.of(Term.THROWN, other)), group(weight / FOR_EACH_OUTPUT));
            }
        }
    }

    void addFaults(List<List<Call>> faults) {
        for (List<Call> calls : faults) {
            int group = group(Math.min(FAULT, ALL_FAULTS / faults.size()));
            for (Call call : calls) {
                ending.add(Frame.of(call), group);
                if (call.hasReturned()) {
                    returning.add(Frame.of(call), group);
                }
            }
        }
    }

    private int row(int draw, int rows) {
        return rows <= FOR_EACH_OUTPUT ? draw % rows : random.nextInt(rows);
    }

    private Datum other(Datum value, Datum old, Datum input, Datum[] column) {
        Datum elsewhere = column[random.nextInt(column.length)];
        int way = random.nextInt(6);
        if (value.kind() == Datum.Kind.BOOLEAN) {
            return Logic.not(value);
        } else if (way == 0 && !old.isSameAs(value)) {
            return old;
        } else if (value.kind() == Datum.Kind.SEQUENCE) {
            return rearranged(value, elsewhere);
        } else if (value.isNumber()) {
            Datum near = Arithmetic.plus(
                    value, Datum.of((random.nextBoolean() ? 1L : -1L) * (way == 4 ? random.nextInt(2, 20) : 1)));
            Datum other = way == 1 && input.isNumber()
                    ? input
                    : way == 2 ? Arithmetic.negate(value) : way == 3 ? elsewhere : near;
            return other.isSameAs(value) ? (near.isSameAs(value) ? Datum.of(0) : near) : other;
        }
        Datum other = way == 1 ? Datum.NULL : way == 2 && !input.isNumber() ? input : elsewhere;
        return other.isSameAs(value) ? (value.kind() == Datum.Kind.NULL ? Datum.of("?") : Datum.NULL) : other;
    }

    private Datum rearranged(Datum value, Datum donor) {
        Datum here = Datum.of(random.nextInt(Math.max(1, value.parts().size())));
        Datum there = Datum.of(random.nextInt(Math.max(1, value.parts().size())));
        Datum foreign = donor.parts().isEmpty() ? Datum.of(1) : pick(random, donor.parts());
        return switch (value.parts().isEmpty() ? 0 : random.nextInt(5)) {
            case 0 -> Edits.insert(value, here, foreign);
            case 1 -> Edits.removeAt(value, here);
            case 2, 3 -> Edits.set(value, here, foreign);
            default -> Edits.set(Edits.set(value, here, Sequences.at(value, there)), there, Sequences.at(value, here));
        };
    }

    private int group(double weight) {
        weights.add(weight);
        return weights.size() - 1;
    }
}
