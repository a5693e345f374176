package dev.surmise.contracts.internal.invariants;

import dev.surmise.contracts.internal.checks.Call;
import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.evolving.Evolution;
import dev.surmise.contracts.internal.evolving.Scope;
import dev.surmise.contracts.internal.terms.Formula;
import dev.surmise.contracts.internal.terms.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What holds for a sample of valid objects.
 *
 * @param shown those that are worth reading
 * @param minor those that reject few broken objects for their length
 */
public record Invariants(Anatomy anatomy, List<Formula> shown, List<Formula> minor) {
    public static final Invariants NONE = new Invariants(Anatomy.NONE, List.of(), List.of());

    private static final int DAMAGED = 1500;
    private static final int MOST = 10;
    private static final double PRICE = 0.012;

    /**
     * Finds them.
     *
     * @param hashFunctions the names of the class's methods that may have worked out a node's hash
     * @param thorough whether to look for minor ones
     * @param caution multiplies what a clause has to earn
     */
    public static Invariants of(
            List<Call> sample, List<String> hashFunctions, boolean thorough, double caution, SplittableRandom random) {
        Table objects = Table.of(sample);
        Anatomy anatomy = Anatomy.of(objects);
        List<Datum> small = sample.stream()
                .sorted(Comparator.comparingInt(Call::size))
                .limit(1 + sample.size() * 3L / 4)
                .map(call -> call.now(Call.THIS))
                .toList();
        List<Damage> damaged = Damage.many(small, DAMAGED, random);
        List<Call> broken = damaged.stream().map(it -> Call.about(it.object())).toList();
        List<Formula> shown = new ArrayList<>(Textbook.invariants(objects, anatomy, hashFunctions).stream()
                .map(Formula::invariant)
                .toList());
        Map<String, Long> perPlace =
                damaged.stream().collect(Collectors.groupingBy(Damage::place, Collectors.counting()));
        double[] weights = new double[broken.size()];
        Arrays.setAll(
                weights,
                i -> shown.stream().anyMatch(it -> it.rejects(broken.get(i)))
                        ? 0
                        : 1.0 / perPlace.getOrDefault(damaged.get(i).place(), 1L));
        List<Call> open = IntStream.range(0, weights.length)
                .filter(i -> weights[i] > 0)
                .mapToObj(broken::get)
                .toList();
        Scope whole = new Scope(
                objects,
                Table.of(open),
                IntStream.range(0, open.size()).toArray(),
                rule -> Formula.invariant(rule.term()));
        Evolution evolution = new Evolution(
                new InvariantScopes(whole, anatomy).all(),
                Arrays.stream(weights).filter(it -> it > 0).toArray(),
                random);
        shown.addAll(evolution.choose(MOST, PRICE * caution));
        return new Invariants(anatomy, shown, thorough ? evolution.choose(2 * MOST, PRICE * caution / 10) : List.of());
    }

    public List<Formula> all() {
        return Stream.concat(shown.stream(), minor.stream()).toList();
    }

    public Invariants keeping(Predicate<Formula> kept) {
        return new Invariants(
                anatomy,
                shown.stream().filter(kept).toList(),
                minor.stream().filter(kept).toList());
    }
}
