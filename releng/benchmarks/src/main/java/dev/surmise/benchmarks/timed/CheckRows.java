package dev.surmise.benchmarks.timed;

import dev.surmise.benchmarks.Table;
import dev.surmise.benchmarks.Trial;
import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.checking.Checker;
import dev.surmise.timed.checking.Fault;
import dev.surmise.timed.checking.Place;
import dev.surmise.timed.learning.Settings;
import dev.surmise.timed.learning.Task;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "check",
        description = "Checks a mutant against each model, one for each seed. Then sums up by kind of mutation.")
public final class CheckRows implements Callable<Integer> {
    private static final int TRIES_PER_KIND = 200;

    private static final List<Mutants.Kind> CHANGES = List.of(Mutants.Kind.values());

    /** The last kind is an added edge. */
    private static final int KINDS = CHANGES.size() + 1;

    private final Table table;

    @Mixin
    private ModelOptions models = new ModelOptions();

    /** A system that differs from its model at one edge. */
    private record Mutant(String kind, TimedAutomaton automaton, Edge edge) {}

    public CheckRows(Table table) {
        this.table = table;
    }

    @Override
    public Integer call() throws BadInputException, IOException {
        Map<String, List<Trial>> byKind = new TreeMap<>();
        for (ModelOptions.Row row : models.rows()) {
            List<Trial> trials = new ArrayList<>();
            for (ModelOptions.Case given : row.cases()) {
                Mutant mutant = draw(given);
                Trial trial = check(given.model(), mutant);
                trials.add(trial);
                byKind.computeIfAbsent(mutant.kind(), kind -> new ArrayList<>()).add(trial);
            }
            table.row(row.name(), trials);
        }
        byKind.forEach(table::row);
        table.row("all", byKind.values().stream().flatMap(List::stream).toList());
        return 0;
    }

    private static Trial check(TimedAutomaton model, Mutant mutant) throws BadInputException {
        SimulatedSystem system = new SimulatedSystem(mutant.automaton());
        List<Fault> faults = Checker.check(
                        new Task(model.name(), Optional.of(model), List.of()),
                        system,
                        Settings.defaults(),
                        effort -> {},
                        Cancellation.NEVER)
                .faults();
        return new Trial()
                .goal("caught", !faults.isEmpty())
                .goal("blamed alone", faults.size() == 1 && isAt(faults.get(0).place(), model, mutant.edge()))
                .figure("tests", (double) system.tests())
                .figure(
                        "steps shown",
                        faults.isEmpty() ? 0 : faults.get(0).expected().steps().size());
    }

    /** Whether the place has the edge's location, and its input or lack of one. */
    private static boolean isAt(Place place, TimedAutomaton model, Edge edge) {
        if (place instanceof Place.OnEdge on) {
            Edge blamed = model.edges().get(on.edge());
            return blamed.from().equals(edge.from()) && blamed.input().equals(edge.input());
        }
        return place.equals(edge.input()
                .<Place>map(input -> new Place.Ignoring(edge.from(), input))
                .orElse(new Place.Waiting(edge.from())));
    }

    /** The kinds take turns. One that changes no behaviour of this model gives its turn to the next. */
    private static Mutant draw(ModelOptions.Case given) throws BadInputException {
        TimedAutomaton model = given.model();
        SplittableRandom random = new SplittableRandom(given.seed());
        for (int tries = 0; tries < KINDS * TRIES_PER_KIND && !model.edges().isEmpty(); tries++) {
            int kind = Math.floorMod(given.seed() + tries / TRIES_PER_KIND, KINDS);
            Optional<Mutant> mutant = kind == KINDS - 1
                    ? Optional.of(withAddedEdge(model, random))
                    : withChangedEdge(model, CHANGES.get(kind), random);
            if (mutant.isPresent() && Mutants.matters(model, mutant.get().automaton())) {
                return mutant.get();
            }
        }
        throw new BadInputException("no-mutant", "No change to one edge of " + model.name() + " was seen to matter.");
    }

    private static Optional<Mutant> withChangedEdge(TimedAutomaton model, Mutants.Kind kind, SplittableRandom random) {
        int index = random.nextInt(model.edges().size());
        return some(Mutants.of(model, index, kind), random)
                .map(it -> new Mutant(
                        kind.name().toLowerCase(Locale.ROOT), it, model.edges().get(index)));
    }

    /** A quarter of them are timed. Of the others, half have a guard. Each comes before or after the model's own edges. */
    private static Mutant withAddedEdge(TimedAutomaton model, SplittableRandom random) {
        Optional<Bound> bound = some(
                model.edges().stream().flatMap(edge -> edge.guard().stream()).toList(), random);
        boolean timed = random.nextInt(4) == 0;
        Bound.Relation relation = timed
                ? Bound.Relation.AT_LEAST
                : some(List.of(Bound.Relation.values()), random).orElseThrow();
        Edge edge = new Edge(
                some(model.locations(), random).orElseThrow(),
                timed ? Optional.empty() : some(model.inputs(), random),
                some(model.outputs(), random).filter(it -> timed || random.nextBoolean()).stream()
                        .toList(),
                bound
                        .filter(it -> timed || random.nextBoolean())
                        .map(it -> new Bound(it.clock(), relation, it.constant()))
                        .stream()
                        .toList(),
                model.clocks().stream().filter(clock -> random.nextBoolean()).toList(),
                some(model.locations(), random).orElseThrow());
        List<Edge> edges = new ArrayList<>(model.edges());
        edges.add(random.nextBoolean() ? 0 : edges.size(), edge);
        return new Mutant("added", model.withEdges(edges), edge);
    }

    private static <T> Optional<T> some(List<T> items, SplittableRandom random) {
        return items.isEmpty() ? Optional.empty() : Optional.of(items.get(random.nextInt(items.size())));
    }
}
