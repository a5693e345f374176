package dev.surmise.timed.learning;

import dev.surmise.core.Cancellation;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.internal.genome.Alphabet;
import dev.surmise.timed.internal.genome.Codec;
import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Grid;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.genome.Trace;
import dev.surmise.timed.internal.observation.Halt;
import dev.surmise.timed.internal.observation.Meter;
import dev.surmise.timed.internal.search.Search;
import dev.surmise.timed.logs.LoggedRun;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** One run of the learner on a log alone: the smallest automaton found that explains it. */
final class PassiveRun {
    /** Generations without a simpler champion. No test will find a needless guard, so there are more than in an active run. */
    static final int POLISH = 100;

    /** In all, the search may take this many times the generations that it may take without progress. */
    private static final int PATIENCE = 10;

    private final Task task;
    private final Settings settings;
    private final Listener listener;
    private final Codec codec;
    private final Meter meter;
    private final List<Trace> log;
    private Supplier<Genome> champion;

    PassiveRun(
            Task task, Alphabet alphabet, Grid grid, Settings settings, Listener listener, Cancellation cancellation) {
        this.task = task;
        this.settings = settings;
        this.listener = listener;
        codec = new Codec(alphabet, grid, task.name(), task.start());
        champion = codec::genome;
        meter = new Meter(settings.budget(), cancellation, this::report);
        log = task.log().scenarios().stream()
                .map(run -> Trace.of(run, alphabet, grid))
                .toList();
    }

    Outcome run() {
        Outcome.Ending ending = end();
        return new Outcome(
                Leftovers.dropped(codec.decode(champion.get()), task),
                ending,
                meter.effort(),
                log.stream().filter(new State(champion.get())::passes).count(),
                log.size(),
                codec.grid()
                        .time(log.stream()
                                .mapToLong(Trace::longestSilence)
                                .max()
                                .orElse(0)),
                List.of(),
                Outcome.Source.LOG);
    }

    private Outcome.Ending end() {
        Genome first = task.guess().map(codec::encode).orElse(codec.genome());
        try (Search search = new Search(codec, first, settings, meter, new SplittableRandom(settings.seed()))) {
            champion = search::champion;
            meter.countRound();
            Optional<Trace> unexplained = LogSearch.explain(
                    search, log, POLISH, (long) PATIENCE * settings.tuning().generations(), listener);
            Optional<Outcome.Ending> failure = unexplained.map(this::unexplained);
            listener.roundEnded(new Round(
                    1,
                    codec.decode(champion.get()),
                    failure.flatMap(Outcome.Ending::shownBy),
                    meter.effort(),
                    Candidate.allOf(task, codec, search, Optional.empty())));
            return failure.orElseGet(() -> new Outcome.Untested(unseen(champion.get())));
        } catch (Halt halt) {
            return halt.ending();
        }
    }

    private Outcome.Ending unexplained(Trace run) {
        Scenario part = new State(champion.get()).upToFailure(run).scenario("", codec.alphabet(), codec.grid());
        LoggedRun logged = task.log().runs().get(log.indexOf(run));
        int line = logged.line(Math.max(
                0, Math.min(part.steps().size(), logged.scenario().steps().size()) - 1));
        return new Outcome.Unexplained(
                new Scenario("run " + logged.scenario().name() + ", up to line " + line, part.steps()));
    }

    /** How many pairs of a location and an input the log never shows. */
    private int unseen(Genome genome) {
        BitSet seen = new BitSet();
        State state = new State(genome);
        for (Trace run : log) {
            state.restart();
            for (int position = 0; position >= 0 && position < run.length(); position = state.step(run, position)) {
                if (run.isInput(position)) {
                    state.settle(run.time(position));
                    seen.set(state.location() * genome.inputs() + run.action(position));
                }
            }
        }
        return genome.reachable().length * genome.inputs() - seen.cardinality();
    }

    private void report(Effort effort) {
        listener.working(effort, champion.get().size(), champion.get().edges());
    }
}
