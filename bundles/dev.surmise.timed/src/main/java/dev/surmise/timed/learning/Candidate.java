package dev.surmise.timed.learning;

import dev.surmise.core.BadInputException;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.internal.genome.Codec;
import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.genome.Trace;
import dev.surmise.timed.internal.search.Bench;
import dev.surmise.timed.internal.search.Search;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** An individual of some round, for a user to look at, change and continue from. It needs no running system. */
public final class Candidate {
    private final Task task;
    private final Codec codec;
    private final Bench bench;
    private final Genome genome;

    private Candidate(Task task, Codec codec, Bench bench, Genome genome) {
        this.task = task;
        this.codec = codec;
        this.bench = bench;
        this.genome = genome;
    }

    /** A search's population, scored on its training traces and on the newest counterexample. */
    static List<Candidate> allOf(Task task, Codec codec, Search search, Optional<Trace> counterexample) {
        Bench bench = search.bench(counterexample);
        return search.population().stream()
                .map(it -> new Candidate(task, codec, bench, it.genome()))
                .toList();
    }

    public TimedAutomaton automaton() {
        return codec.decode(genome);
    }

    public Fitness fitness() {
        return bench.fitness(genome);
    }

    /** The system's run that it fails soonest. */
    public Optional<Scenario> failure() {
        State state = new State(genome);
        return state.failures(bench.traces())
                .findFirst()
                .map(trace -> state.upToFailure(trace).scenario("counterexample", codec.alphabet(), codec.grid()));
    }

    /** Empty if the mutation finds nothing to change. */
    public Optional<Candidate> mutate(Mutation mutation, long seed) {
        return bench.mutate(genome, mutation, new SplittableRandom(seed))
                .map(mutant -> new Candidate(task, codec, bench, mutant));
    }

    /** The user's own version. It becomes the first hypothesis, so learning keeps its names. */
    public Candidate edited(TimedAutomaton automaton) throws BadInputException {
        Task own = new Task(task.name(), Optional.of(automaton), task.scenarios())
                .withLog(task.log())
                .limitedTo(codec.alphabet().inputs());
        own.requireFit(codec.grid(), List.of());
        Codec other = new Codec(codec.alphabet(), codec.grid(), task.name(), own.start());
        return new Candidate(own, other, bench.startingFrom(other), other.genome());
    }

    /** The task of going on from here. It repeats the tests that taught most, since the system may have changed. */
    public Task continuation() {
        Stream<Scenario> lessons =
                bench.traces().stream().map(trace -> trace.scenario("lesson", codec.alphabet(), codec.grid()));
        return new Task(
                task.name(),
                task.start(),
                Stream.concat(task.scenarios().stream(), lessons).distinct().toList(),
                Optional.of(automaton()),
                task.log(),
                Optional.empty());
    }
}
