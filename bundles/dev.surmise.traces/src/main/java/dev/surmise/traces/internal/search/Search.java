package dev.surmise.traces.internal.search;

import dev.surmise.traces.internal.folding.Hypothesis;
import dev.surmise.traces.internal.tree.PrefixTree;
import dev.surmise.traces.internal.tree.Tally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Anneals several chains in rounds. After each, the worst go on from copies of the best, and now and then the priors
 * are estimated anew from the best machine.
 */
public final class Search {
    private static final int CHAINS = 8;
    private static final int REPLACED = 2;
    /** Memory allows fewer chains on a tree with more prefixes than a share of this. */
    private static final int PREFIXES_IN_ALL = 2_000_000;

    private static final long LONGEST_START = 30_000_000;

    /** From nothing, a trace of this length may get a state for each event, in quadratic time. */
    private static final int DEEP = 1000;

    private final int symbols;
    private final ForkJoinPool threads;
    private final SplittableRandom random;
    private final Consumer<Found> listener;

    /**
     * What to search.
     *
     * @param wrongLabel what it costs to overrule a label
     */
    public record Task(List<Tally> traces, double wrongLabel, Effort effort, Watch watch) {}

    public Search(int symbols, ForkJoinPool threads, SplittableRandom random, Consumer<Found> listener) {
        this.symbols = symbols;
        this.threads = threads;
        this.random = random;
        this.listener = listener;
    }

    /** Goes on from what was found on any traces. That comes back as it is, if not one machine could be completed. */
    public Found run(Task task, Found start) {
        Method method = start.method();
        PrefixTree tree = new PrefixTree(task.traces(), symbols, method.weighing());
        Crew crew = new Crew(threads, tree, method, task.wrongLabel(), task.watch());
        List<Scored> chains = adapt(crew, seeds(tree, start), task);
        if (chains.isEmpty()) {
            return new Found(method, start.machines(), false);
        }
        Scored best = chains.get(0);
        Patience patience = new Patience(tree.size(), Math.max(1, task.traces().size()), task.effort());
        for (int round = 1; ; round++) {
            boolean settled = !task.watch().isOver() && patience.isSettled(best);
            Found found = new Found(method, machines(best, chains), settled);
            listener.accept(found);
            if (settled || patience.isSpent() || task.watch().isOver()) {
                return found;
            }
            Method fitted = Integer.bitCount(round) == 1 ? method.fitted(best.machine(), symbols) : method;
            if (!fitted.equals(method)) {
                method = fitted;
                crew = new Crew(threads, tree, method, task.wrongLabel(), task.watch());
                chains = sorted(
                        crew.each(found.machines(), random, (annealer, machine, own) -> annealer.score(machine)));
                patience.rescale(chains.get(0).score() - best.score());
                best = chains.get(0);
            }
            long steps = patience.nextRound(best.machine(), chains.size());
            chains = sorted(crew.each(
                    select(best, chains), random, (annealer, chain, own) -> annealer.anneal(chain, steps, own)));
            best = best.orBetter(chains.get(0));
        }
    }

    private List<Hypothesis> seeds(PrefixTree tree, Found start) {
        int count = Math.max(2, Math.min(CHAINS, PREFIXES_IN_ALL / tree.size()));
        List<Hypothesis> seeds = new ArrayList<>(start.machines());
        if (seeds.isEmpty() && (!tree.hasRejects() || tree.depth() >= DEEP)) {
            seeds.add(LastEvent.machine(tree));
        }
        while (seeds.size() < count) {
            seeds.add(start.machines().isEmpty() ? Hypothesis.EMPTY : seeds.get(0));
        }
        return seeds.subList(0, count);
    }

    /** Only the first may take as long as it needs, and run into the grace time. */
    private List<Scored> adapt(Crew crew, List<Hypothesis> seeds, Task task) {
        Watch watch = task.watch();
        List<Integer> numbers = IntStream.range(0, seeds.size()).boxed().toList();
        return sorted(crew
                .each(
                        numbers,
                        random,
                        (annealer, i, own) -> i == 0
                                ? annealer.adapt(seeds.get(i), Long.MAX_VALUE, own, watch::isOverdue)
                                : annealer.adapt(seeds.get(i), LONGEST_START, own, watch::isOver))
                .stream()
                .flatMap(Optional::stream)
                .toList());
    }

    private static List<Scored> select(Scored best, List<Scored> chains) {
        List<Scored> next = new ArrayList<>(chains);
        for (int i = 0; i < REPLACED * chains.size() / CHAINS; i++) {
            next.set(chains.size() - 1 - i, i == 0 ? best : chains.get(i - 1));
        }
        return next;
    }

    private static List<Hypothesis> machines(Scored best, List<Scored> chains) {
        return Stream.concat(Stream.of(best), chains.stream().skip(chains.get(0).equals(best) ? 1 : 0))
                .limit(chains.size())
                .map(Scored::machine)
                .toList();
    }

    private static List<Scored> sorted(List<Scored> chains) {
        return chains.stream()
                .sorted(Comparator.comparingDouble(chain -> -chain.score()))
                .toList();
    }
}
