package dev.surmise.traces.inference;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.traces.internal.learning.Contradictions;
import dev.surmise.traces.internal.learning.Fold;
import dev.surmise.traces.internal.learning.Learner;
import dev.surmise.traces.internal.learning.Naming;
import dev.surmise.traces.internal.learning.Randomness;
import dev.surmise.traces.internal.learning.Traffic;
import dev.surmise.traces.internal.search.ByLabels;
import dev.surmise.traces.internal.search.ByWalks;
import dev.surmise.traces.internal.search.Found;
import dev.surmise.traces.internal.search.Method;
import dev.surmise.traces.internal.search.Search;
import dev.surmise.traces.internal.search.Watch;
import dev.surmise.traces.internal.tree.Tally;
import dev.surmise.traces.machines.StateMachine;
import dev.surmise.traces.machines.TransitionTable;
import dev.surmise.traces.samples.Label;
import dev.surmise.traces.samples.Sample;
import dev.surmise.traces.samples.Trace;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;

/**
 * Infers a state machine from traces. It first learns without some of them, to see how well that predicts those, and
 * then goes on with all. The same sample and seed give the same machine, unless a time limit cuts the run.
 */
public final class Inference {
    /** The shares of the effort and of the time limit for learning without the held-out traces. */
 private static final double HELD_OUT_EFFORT = 0.5;
private static final double HELD_OUT_TIME = 0.6;
    /** If walks predict held-out traces worse than this, labels get a try. */
    private static final double GOOD_ENOUGH = 0.9;

    private static final double CLEARLY_BETTER = 0.05;
    private static final int WEAK = 2;
    private static final long PROGRESS_PAUSE = Duration.ofMillis(300).toNanos();

    private final Sample sample;
    private final List<Tally> traces;
    private final Settings settings;
    private final Consumer<Progress> listener;
    private final Watch watch;
    private final SplittableRandom random;
    private final int symbols;
    private long lastProgress = System.nanoTime() - PROGRESS_PAUSE;

    private record Validated(Found found, Accuracy accuracy) {}

    private Inference(Sample sample, Settings settings, Consumer<Progress> listener, Cancellation cancellation) {
        watch = Watch.start(settings.timeLimit(), cancellation);
        this.sample = sample;
        this.settings = settings;
        this.listener = listener;
        traces = Tally.of(sample.traces());
        random = new SplittableRandom(settings.seed());
        symbols = sample.alphabet().size();
    }

    /**
     * Runs an inference. The listener is called on this thread, a few times a second at most.
     *
     * @throws BadInputException if there is nothing to learn from, or labels contradict each other
     */
    public static Inferred infer(
            Sample sample, Settings settings, Consumer<Progress> listener, Cancellation cancellation)
            throws BadInputException {
        Inference inference = new Inference(sample, settings, listener, cancellation);
        if (inference.traces.stream().allMatch(tally -> tally.trace().label() == Label.BAD)) {
            throw new BadInputException("no-good-trace", "There is no good trace to infer a state machine from.");
        }
        if (settings.wrongLabels() == 0) {
            Contradictions.refuse(inference.traces);
        }
        ForkJoinPool threads = new ForkJoinPool(settings.threads());
        try {
            return inference.run(threads);
        } finally {
            threads.shutdown();
        }
    }

    private Inferred run(ForkJoinPool threads) {
        Learner learner = new Learner(
                symbols,
                new Search(symbols, threads, random.split(), this::show),
                random.split(),
                settings.wrongLabels(), settings.maxStates());
        ByWalks walks = new ByWalks(traces);
        List<Fold> folds = Fold.of(traces, walks.weighing().repeats(), random);
        boolean labelled = traces.stream().anyMatch(tally -> tally.trace().label() == Label.BAD);
        Method method = labelled && Randomness.looksUniform(traces, symbols) ? ByLabels.METHOD : walks;
        Validated first = validate(learner, method, folds, HELD_OUT_EFFORT, watch.share(HELD_OUT_TIME));
        if (labelled && method.equals(walks) && first.accuracy().balanced() < GOOD_ENOUGH) {
            Validated second = validate(learner, ByLabels.METHOD, folds, 0, watch.share(0.2));
            first = second.accuracy().balanced() > Math.max(first.accuracy().balanced() + CLEARLY_BETTER, GOOD_ENOUGH)
                    ? second
                    : first;
        }
        Found found = learner.learn(traces, first.found(), 1, watch);
        return result(found, first.accuracy());
    }

    private Validated validate(Learner learner, Method method, List<Fold> folds, double effort, Watch part) {
        Accuracy accuracy = Accuracy.UNKNOWN;
        Found last = Found.nothing(method);
        for (int i = 0; i < folds.size() && !part.isOver(); i++) {
            Found found = learner.learn(
                    folds.get(i).training(),
                    Found.nothing(method),
                    effort / folds.size(),
                    part.share(1.0 / (folds.size() - i)));
            if (!found.machines().isEmpty()) {
                accuracy = accuracy.plus(
                        Accuracy.of(found.table(symbols), folds.get(i).heldOut()));
                last = found;
            }
        }
        return new Validated(last, accuracy);
    }

    private Inferred result(Found found, Accuracy heldOut) {
        TransitionTable table = minimal(found);
        StateMachine machine = Naming.machine(table, new Traffic(table, traces), sample.alphabet());
        List<Trace> misjudged = traces.stream()
                .map(Tally::trace)
                .filter(trace -> !table.agrees(trace))
                .toList();
        List<StateMachine.Edge> weak = machine.edges().stream()
                .filter(edge -> edge.traffic().orElse(0) <= WEAK)
                .toList();
        Ending ending = found.settled() ? Ending.SETTLED : watch.isCancelled() ? Ending.CANCELLED : Ending.TIME_LIMIT;
        return new Inferred(machine, ending, heldOut, misjudged, sample.traces().size(), weak);
    }

    /** The way to a failure must stay, even where no good trace goes on from there. */
    private TransitionTable minimal(Found found) {
        return traces.stream().anyMatch(tally -> tally.trace().label() == Label.FAILED)
                ? found.table(symbols).minimalWithDeadEnds()
                : found.table(symbols).minimal();
    }

    private void show(Found found) {
        if (System.nanoTime() - lastProgress >= PROGRESS_PAUSE) {
            TransitionTable table = found.table(symbols);
            listener.accept(new Progress(
                    Naming.machine(table, new Traffic(table, traces), sample.alphabet()), watch.machines()));
            lastProgress = System.nanoTime();
        }
    }
}
