package dev.surmise.benchmarks.timed;

import dev.surmise.benchmarks.Table;
import dev.surmise.benchmarks.Trial;
import dev.surmise.core.BadInputException;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.TimedAutomaton;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "mend", description = "Learns each model from a copy with one wrong edge or constant.")
public final class MendRows implements Callable<Integer> {
    private final Table table;

    @Mixin
    private ModelOptions models = new ModelOptions();

    @Mixin
    private LearnOptions learner = new LearnOptions();

    public MendRows(Table table) {
        this.table = table;
    }

    @Override
    public Integer call() throws BadInputException, IOException {
        for (ModelOptions.Row row : models.rows()) {
            table.row(row.name(), row.trials(this::mend));
        }
        return 0;
    }

    private Trial mend(ModelOptions.Case given) throws BadInputException {
        TimedAutomaton mutant = Mutants.draw(given.model(), new Random(given.seed()));
        long fromNothing = learner.learn(given, Optional.empty()).tests();
        LearnOptions.Learned mended = learner.learn(given, Optional.of(mutant));
        long changed = Math.max(missing(mutant, mended.automaton()), missing(mended.automaton(), mutant));
        return mended.trial()
                .goal("one edge changed", changed == 1)
                .figure("tests from nothing", (double) fromNothing)
                .figure("share of those", (double) mended.tests() / Math.max(1, fromNothing))
                .figure("edges changed", (double) changed);
    }

    /** How many edges of one automaton the other lacks. */
    private static long missing(TimedAutomaton one, TimedAutomaton other) {
        Set<Meaning> present = other.edges().stream().map(Meaning::new).collect(Collectors.toSet());
        return one.edges().stream()
                .filter(edge -> !present.contains(new Meaning(edge)))
                .count();
    }

    /** An edge, without the order of its bounds and resets. */
    private record Meaning(Edge bare, Set<Bound> guard, Set<String> resets) {
        Meaning(Edge edge) {
            this(
                    new Edge(edge.from(), edge.input(), edge.outputs(), List.of(), List.of(), edge.to()),
                    Set.copyOf(edge.guard()),
                    Set.copyOf(edge.resets()));
        }
    }
}
