package dev.surmise.contracts.internal.evolving;

import dev.surmise.contracts.internal.terms.Formula;
import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Term;
import dev.surmise.core.evolution.Population;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A genetic algorithm for clauses, after EvoSpex (Molina et al., ICSE 2021). There an individual is a whole contract.
 * Here it is one clause, and the champions of successive runs are put together, each for the invalid states that the
 * earlier ones let through. So a clause that others imply, or that says nothing, is never chosen.
 */
public final class Evolution {
    private static final int POPULATION = 30;
    private static final int GENERATIONS = 6;
    private static final int CHILDREN = 20;
    private static final int SPARE = 4;

    private final List<Individual> seeds = new ArrayList<>();
    private final List<Individual> chosen = new ArrayList<>();
    private final double[] weights;
    private final double[] open;
    private final SplittableRandom random;
    private final Breeding breeding;

    private record Scored(Individual individual, double fitness) {}

    /** @param weights what it is worth to reject each group of invalid states */
    public Evolution(List<Scope> scopes, double[] weights, SplittableRandom random) {
        this.weights = weights;
        this.random = random;
        open = weights.clone();
        breeding = new Breeding(random);
        for (Scope scope : scopes) {
            scope.claims().forEach(claim -> seeds.addAll(Breeding.seeds(scope, claim)));
        }
    }

    /**
     * The clauses that are worth their length, the weightiest first. A second call goes on where the first has ended.
     *
     * @param price the weight that each unit of a clause's length has to earn
     */
    public List<Formula> choose(int most, double price) {
        int before = chosen.size();
        while (chosen.size() < before + most + SPARE) {
            Optional<Individual> champion = champion(price, GENERATIONS);
            if (champion.isEmpty()) {
                break;
            }
            chosen.add(champion.get());
            Arrays.stream(champion.get().kills()).forEach(group -> open[group] = 0);
        }
        for (int i = before; i < chosen.size(); i++) {
            reconsider(i, price);
        }
        List<Individual> fresh = chosen.subList(before, chosen.size());
        for (Optional<Individual> weakest = weakest(fresh, price);
                weakest.isPresent();
                weakest = weakest(fresh, price)) {
            if (merge(fresh).size() <= most
                    && ownGain(weakest.get()) > price * weakest.get().cost()) {
                break;
            }
            fresh.remove(weakest.get());
        }
        System.arraycopy(weightsWithout(chosen), 0, open, 0, open.length);
        return merge(fresh);
    }

    /** A later clause may do a part of an earlier one's job, which a shorter one can then take over. */
    private void reconsider(int index, double price) {
        Individual old = chosen.remove(index);
        System.arraycopy(weightsWithout(chosen), 0, open, 0, open.length);
        chosen.add(
                index,
                champion(price, 1)
                        .filter(it -> it.gain(open) - price * it.cost() > old.gain(open) - price * old.cost())
                        .orElse(old));
    }

    private Optional<Individual> champion(double price, int generations) {
        Function<Individual, Scored> score = it -> new Scored(it, it.gain(open) - price * it.cost());
        Population<Scored> population = new Population<>(POPULATION, it -> -it.fitness());
        population.admit(seeds.stream().map(score).toList());
        for (int generation = 0;
                generation < generations && !population.members().isEmpty();
                generation++) {
            List<Scored> children = new ArrayList<>();
            for (int i = 0; i < CHILDREN; i++) {
                breeding.child(
                                population.select(random).individual(),
                                population.select(random).individual())
                        .filter(child -> child.violations() == 0)
                        .map(score)
                        .ifPresent(children::add);
            }
            // The fittest so far comes first, so that a tie does not unseat it.
            children.add(0, population.best());
            population.admit(children);
        }
        return population.members().stream()
                .findFirst()
                .filter(it -> it.fitness() > 0)
                .map(Scored::individual);
    }

    private Optional<Individual> weakest(List<Individual> among, double price) {
        return among.stream().min(Comparator.comparingDouble(it -> ownGain(it) - price * it.cost()));
    }

    private double ownGain(Individual individual) {
        return individual.gain(weightsWithout(
                chosen.stream().filter(it -> !it.equals(individual)).toList()));
    }

    private double[] weightsWithout(List<Individual> clauses) {
        double[] left = weights.clone();
        clauses.forEach(clause -> Arrays.stream(clause.kills()).forEach(group -> left[group] = 0));
        return left;
    }

    /** Claims with the same premise share a clause. */
    private static List<Formula> merge(List<Individual> individuals) {
        List<Rule> rules = new ArrayList<>();
        List<Scope> scopes = new ArrayList<>();
        for (Individual individual : individuals) {
            Rule rule = individual.rule();
            OptionalInt twin = IntStream.range(0, rules.size())
                    .filter(i -> scopes.get(i).equals(individual.scope()) && canShare(rules.get(i), rule))
                    .findFirst();
            if (twin.isPresent()) {
                Term both = Term.of(Op.AND, rules.get(twin.getAsInt()).claim(), rule.claim());
                rules.set(twin.getAsInt(), new Rule(rule.premise(), both, false));
            } else {
                rules.add(rule);
                scopes.add(individual.scope());
            }
        }
        return IntStream.range(0, rules.size())
                .mapToObj(i -> scopes.get(i).word(rules.get(i)))
                .toList();
    }

    private static boolean canShare(Rule one, Rule other) {
        boolean sameOwner = Stream.of(one, other)
                        .map(rule -> rule.claim()
                                .all()
                                .filter(it -> it.op() == Op.GET)
                                .findFirst()
                                .map(it -> it.part(0)))
                        .distinct()
                        .count()
                == 1;
        boolean nulls = Stream.of(one, other)
                .allMatch(rule -> rule.claim().all().anyMatch(Term.NULL::equals)
                        && rule.claim().op() != Op.UNEQUAL);
        return (one.premise().isPresent() || (sameOwner && nulls))
                && one.premise().equals(other.premise())
                && !one.reversible()
                && !other.reversible()
                && one.claim().op() != Op.IS_A;
    }
}
