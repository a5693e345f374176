package dev.surmise.timed.learning;

import dev.surmise.core.Cancellation;
import dev.surmise.core.Lot;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.internal.conformance.Refutation;
import dev.surmise.timed.internal.conformance.Runaway;
import dev.surmise.timed.internal.genome.Alphabet;
import dev.surmise.timed.internal.genome.Codec;
import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Grid;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.genome.Trace;
import dev.surmise.timed.internal.observation.Diagnosis;
import dev.surmise.timed.internal.observation.FailedTest;
import dev.surmise.timed.internal.observation.Halt;
import dev.surmise.timed.internal.observation.Meter;
import dev.surmise.timed.internal.observation.Stimulus;
import dev.surmise.timed.internal.observation.Tester;
import dev.surmise.timed.internal.search.Search;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.SystemUnderTest;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One run of the learner: explain all that is known, try to refute that, and go on with the same population. */
final class ActiveLoop {

    /** Generations without a simpler champion before it is the result. */
    private static final int FINAL_POLISH = 25;

    private static final int REPEATED_TESTS = 12;

    private final Task task;
    private final SystemUnderTest system;
    private final Grid grid;
    private final Settings settings;
    private final Listener listener;
    private final Alphabet alphabet;
    private final Codec codec;
    private final Meter meter;
    private final Tester tester;
    private final SplittableRandom random;
    private Supplier<Genome> champion;
    private Genome tested;
    private final Inheritance inheritance;
    private Genome first;
    private Supplier<List<Trace>> lessons = List::of;
    private IntSupplier walks = () -> 0;

    ActiveLoop(
            Task task,
            SystemUnderTest system,
            Grid grid,
            Settings settings,
            Listener listener,
            Cancellation cancellation) {
        this.task = task;
        this.system = system;
        this.grid = grid;
        this.settings = settings;
        this.listener = listener;
        alphabet = new Alphabet(system.inputs());
        codec = new Codec(alphabet, grid, task.name(), task.start());
        first = task.guess().map(codec::encode).orElse(codec.genome());
        champion = () -> first;
        tested = first;
        meter = new Meter(settings.budget(), cancellation, this::report);
        tester = new Tester(system, alphabet, grid, meter);
        random = new SplittableRandom(settings.seed());
        inheritance = new Inheritance(task, codec, tester);
    }

    Outcome run() {
        Outcome.Ending ending = end();
        Genome best = best();
        Optional<Genome> confirmed = Optional.of(best).filter(it -> ending instanceof Outcome.Confirmed);
        listener.checkpoint(() -> toSave(confirmed), true);
        return new Outcome(
                Leftovers.dropped(codec.decode(best), task),
                ending,
                meter.effort(),
                agreeing(best),
                tester.runs().size(),
                grid.time(tester.horizon()),
                Stream.concat(inheritance.remarks(best, confirmed.isPresent()).stream(), tester.remarks().stream())
                        .toList(),
                Outcome.Source.TESTS);
    }

    /** A search that was stopped may be in the middle of a change, and worse than before it. */
    private Genome best() {
        return agreeing(tested) > agreeing(champion.get()) ? tested : champion.get();
    }

    private SavedRun toSave(Optional<Genome> confirmed) {
        return inheritance.toSave(codec.decode(best()), lessons.get(), walks.getAsInt(), confirmed);
    }

    private long agreeing(Genome genome) {
        return tester.runs().stream().filter(new State(genome)::passes).count();
    }

    private Outcome.Ending end() {
        try {
            studyLog();
            inheritance.spotCheck(settings);
            try (Search search = new Search(codec, first, settings, meter, random)) {
                search.train(inheritance.lessons());
                champion = search::champion;
                lessons = () -> search.bench(Optional.empty()).traces();
                return refine(search);
            }
        } catch (Halt halt) {
            return halt.ending();
        } catch (CancellationException cancelled) {
            return new Outcome.Cancelled();
        } catch (FailedTest failure) {
            boolean recovered = (failure.kind() == SystemFailure.Kind.CONTRADICTION && inheritance.distrust())
                    || tester.recoversFrom(failure);
            if (!recovered) {
                return Diagnosis.ending(failure, tester, system, alphabet, grid);
            }
            lessons = List::of;
            walks = () -> 0;
            return end();
        }
    }

    /** Before the first test, an automaton that explains the log becomes the first guess, if one is soon found. */
    private void studyLog() {
        if (inheritance.log().isEmpty()
                || task.guess().isPresent()
                || meter.effort().tests() > 0) {
            return;
        }
        try (Search search = new Search(codec, first, settings, meter, random.split())) {
            champion = search::champion;
            if (LogSearch.explain(
                            search,
                            inheritance.log(),
                            FINAL_POLISH,
                            settings.tuning().generations(),
                            listener)
                    .isEmpty()) {
                first = search.champion();
                tested = first;
            }
        }
        champion = () -> first;
    }

    private Outcome.Ending refine(Search search) throws FailedTest {
        Refutation refutation = new Refutation(tester, grid, settings.tuning(), random);
        refutation.credit(inheritance.walks());
        walks = refutation::walksPassed;
        for (Scenario scenario : task.scenarios()) {
            tester.ask(Stimulus.of(scenario, alphabet, grid));
        }
        boolean polished = false;
        while (true) {
            Optional<Trace> unexplained = search.explain(tester.observations(), 0, listener);
            if (unexplained.isPresent()) {

                repeat(List.of(unexplained.get()), REPEATED_TESTS);
                return new Outcome.Unexplained(counterexample(search.champion(), unexplained.get()));
            }
            meter.countRound();
            Genome hypothesis = search.champion();
            tested = hypothesis;
            Optional<Trace> counterexample = refute(hypothesis, search, refutation);
            listener.roundEnded(new Round(
                    meter.effort().rounds(),
                    codec.decode(hypothesis),
                    counterexample.map(trace -> counterexample(hypothesis, trace)),
                    meter.effort(),
                    Candidate.allOf(task, codec, search, counterexample)));

            if (counterexample.isPresent()) {
                polished = false;
                refutation.credit(0);
                Optional<Outcome.Ending> runaway = runaway(hypothesis, counterexample.get());
                if (runaway.isPresent()) {
                    repeat(List.of(counterexample.get()), REPEATED_TESTS);
                    return runaway.get();
                }

                continue;
            }
            if (!inheritance.hasRepeatedTests()) {
                repeat(tester.observations(), 1);
            }
            if (!polished) {
                search.explain(tester.observations(), FINAL_POLISH, listener);
                polished = true;
            }
            if (search.champion().equals(hypothesis)) {
                return refutation.confirmation();
            }
        }
    }

    private Optional<Trace> refute(Genome hypothesis, Search search, Refutation refutation) throws FailedTest {
        Optional<Trace> suggested = inheritance.against(hypothesis);
        if (suggested.isEmpty()) {
            return refutation.of(hypothesis, search.rivals());
        }
        return Optional.of(refutation.lesson(hypothesis, suggested.get()));
    }

    /**
     * Asks some tests again, some of them on freshly loaded code, and fails on a different answer. What no automaton
     * explains may be chance, and then that is the better message.
     */
    private void repeat(List<Trace> traces, int times) throws FailedTest {
        for (int i = 0; i < Math.max(times, Math.min(traces.size(), REPEATED_TESTS)); i++) {
            Trace trace = Lot.pick(random, traces);
            tester.repeat(Stimulus.repeating(trace), i % 4 == 0);
        }
    }

    /** Why there is no point in going on after this counterexample, if so. */
    private Optional<Outcome.Ending> runaway(Genome hypothesis, Trace counterexample) throws FailedTest {
        Scenario run = counterexample(hypothesis, counterexample);
        Optional<Runaway.Count> count = Runaway.counter(hypothesis, counterexample, tester);
        if (count.isPresent()) {
            return Optional.of(new Outcome.Counting(
                    alphabet.inputs().get(count.get().input()), count.get().times(), run));
        }
        return Runaway.neverSettles(hypothesis, meter.effort().rounds())
                ? Optional.of(new Outcome.Unexplained(run))
                : Optional.empty();
    }

    private Scenario counterexample(Genome hypothesis, Trace trace) {
        return new State(hypothesis).upToFailure(trace).scenario("counterexample", alphabet, grid);
    }

    private void report(Effort effort) {
        Genome genome = champion.get();
        listener.working(effort, genome.size(), genome.edges());
        listener.checkpoint(() -> toSave(Optional.empty()), false);
    }
}
