package dev.surmise.contracts.internal.network;

import static dev.surmise.core.Lot.pick;

import dev.surmise.contracts.internal.checks.Call;
import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.exploring.Fingerprints;
import dev.surmise.contracts.internal.invariants.Damage;
import dev.surmise.contracts.internal.invariants.Invariants;
import dev.surmise.contracts.internal.terms.Formula;
import dev.surmise.contracts.internal.terms.Graphs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Trains networks with random settings (Bergstra and Bengio, JMLR 2012), and keeps the best. Valid objects come from the
 * trusted methods, and the others from changing one place in those. Many a changed object is still valid, so those in
 * which no relation fails count for little.
 */
public final class Training {
    public static final int OBJECTS = 30_000;

    private static final int MOST_VALID = 4000;
    private static final int LEAST_VALID = 10;
    private static final int DAMAGED = 6000;
    private static final int SETTINGS = 6;
    private static final int STEPS = 25_000;
    private static final int FOLDS = 5;
    private static final int MOST_PLACES = 3;

    private final String className;
    private final Invariants invariants;
    private final SplittableRandom random;
    private final BooleanSupplier stopping;
    private final Map<Long, Datum> objects = new LinkedHashMap<>();

    /** A network, and sentences on how it did. */
    public record Trained(Network network, List<String> report) {}

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Changed(Damage damage, double[] input) {}

    /** Changed objects are in the part of the one that they were made from. */
    private record Part(List<double[]> valid, List<Changed> invalid, List<Changed> doubtful) {}

    public Training(String className, Invariants invariants, SplittableRandom random, BooleanSupplier stopping) {
        this.className = className;
        this.invariants = invariants;
        this.random = random;
        this.stopping = stopping;
    }

    public void add(Call valid) {
        Datum object = valid.now(Call.THIS);
        if (valid.size() < 16 * Encoding.BOUND && !object.parts().isEmpty()) {
            objects.putIfAbsent(Fingerprints.of(object), object);
        }
    }

    /** Empty if there are too few objects, or the run is stopped first. */
    public Optional<Trained> run() {
        Features features = new Features(
                Encoding.fitting(List.copyOf(objects.values())),
                invariants.all().stream().map(Formula::term).toList());
        List<Datum> bounded = objects.values().stream()
                .filter(it -> features.encoding().encode(it).isPresent())
                .collect(Collectors.toCollection(ArrayList::new));
        if (bounded.size() < LEAST_VALID) {
            return Optional.empty();
        }
        Collections.shuffle(bounded, new Random(random.nextLong()));
        int count = Math.min(MOST_VALID, bounded.size());
        // Small objects are few, but the ones that users meet most, so none of them is left unlearned.
        List<Datum> smallest = bounded.stream()
                .map(it -> Map.entry(it, Graphs.holders(it).size()))
                .sorted(Map.Entry.comparingByValue())
                .limit(count / 20 + 1)
                .map(Map.Entry::getKey)
                .toList();
        bounded.removeAll(smallest);
        bounded.addAll(count - smallest.size(), smallest);
        int fold = count / FOLDS;
        Part test = part(features, bounded.subList(0, fold), DAMAGED / FOLDS);
        Part validation = part(features, bounded.subList(fold, 2 * fold), DAMAGED / FOLDS);
        Part learned = part(features, bounded.subList(2 * fold, count), DAMAGED);
        return Stream.generate(() -> train(features, learned, validation))
                .limit(SETTINGS)
                .takeWhile(it -> !stopping.getAsBoolean())
                .map(it -> Map.entry(it, merit(it, validation)))
                .max(Map.Entry.comparingByValue())
                .map(best -> new Trained(best.getKey(), report(best.getKey(), test)));
    }

    private Part part(Features features, List<Datum> valid, int damaged) {
        Map<Boolean, List<Changed>> changed = Damage.many(valid, damaged, random).stream()
                .filter(it -> !objects.containsKey(Fingerprints.of(it.object())))
                .flatMap(it -> features.of(Call.about(it.object())).map(input -> new Changed(it, input)).stream())
                .collect(Collectors.partitioningBy(it -> Features.anyFails(it.input())));
        return new Part(
                valid.stream()
                        .flatMap(it -> features.of(Call.about(it)).stream())
                        .toList(),
                changed.getOrDefault(true, List.of()),
                changed.getOrDefault(false, List.of()));
    }

    private Network train(Features features, Part learned, Part validation) {
        List<Integer> hidden = random.nextBoolean()
                ? List.of(random.nextInt(8, 33))
                : List.of(random.nextInt(12, 33), random.nextInt(6, 13));
        double rate = Math.pow(10, random.nextDouble(-2.6, -1.7));
        double doubt = learned.invalid().isEmpty() ? 0.3 : random.nextDouble(0.02, 0.15);
        Perceptron perceptron = Perceptron.untrained(features.width(), hidden, random);
        for (int step = 0; step < STEPS && !stopping.getAsBoolean(); step++) {
            double draw = random.nextDouble();
            List<Changed> changed = draw < doubt ? learned.doubtful() : draw < 0.45 ? learned.invalid() : List.of();
            perceptron.learn(
                    changed.isEmpty()
                            ? pick(random, learned.valid())
                            : pick(random, changed).input(),
                    changed.isEmpty(),
                    rate * (1.05 - (double) step / STEPS));
        }
        // A false alarm costs more than a miss, so the threshold lies well above every valid object.
        Perceptron saved = new Perceptron(perceptron.layers());
        double worst = Stream.concat(learned.valid().stream(), validation.valid().stream())
                .filter(it -> !Features.anyFails(it))
                .mapToDouble(saved::suspicion)
                .max()
                .orElse(0);
        return new Network(className, features, saved, Math.max(0.8, (1 + worst) / 2));
    }

    private static double merit(Network network, Part part) {
        double total = part.valid().size() + part.invalid().size();
        double errors = part.valid().stream().filter(network::rejects).count()
                + part.invalid().size()
                - rejected(network, part.invalid()).count();
        return rejected(network, part.doubtful()).count()
                        / (100.0 * (1 + part.doubtful().size()))
                - errors / total;
    }

    private List<String> report(Network network, Part test) {
        List<Changed> changed =
                Stream.concat(test.invalid().stream(), test.doubtful().stream()).toList();
        List<Changed> unread = rejected(network, changed)
                .filter(it -> invariants.shown().stream()
                        .noneMatch(
                                clause -> clause.rejects(Call.about(it.damage().object()))))
                .toList();
        String places = unread.stream()
                .collect(Collectors.groupingBy(it -> it.damage().field(), TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(MOST_PLACES)
                .map(Map.Entry::getKey)
                .collect(Collectors.joining(", "));
        return List.of(
                String.format(
                        Locale.ROOT,
                        "Of objects that it had not seen, the network accepts %,d of %,d valid ones, and rejects %,d of %,d in which one place was changed. Some of those are still valid.",
                        test.valid().stream().filter(it -> !network.rejects(it)).count(),
                        test.valid().size(),
                        rejected(network, changed).count(),
                        changed.size()),
                unread.isEmpty()
                        ? "It sees nothing that the invariants do not."
                        : String.format(
                                Locale.ROOT,
                                "It rejects %,d that the invariants accept, most of them after a change to: %s.",
                                unread.size(),
                                places),
                "It knows objects with up to " + Encoding.BOUND + " nodes of a class, or occupied slots of an array.");
    }

    private static Stream<Changed> rejected(Network network, List<Changed> changed) {
        return changed.stream().filter(it -> network.rejects(it.input()));
    }
}
