package dev.surmise.traces.inference;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.core.Printable;
import dev.surmise.traces.internal.learning.Contradictions;
import dev.surmise.traces.internal.learning.Learner;
import dev.surmise.traces.internal.learning.LongTraces;
import dev.surmise.traces.internal.learning.Naming;
import dev.surmise.traces.internal.learning.Randomness;
import dev.surmise.traces.internal.learning.Traffic;
import dev.surmise.traces.internal.search.Effort;
import dev.surmise.traces.internal.search.Found;
import dev.surmise.traces.internal.search.LastEvent;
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
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;

/**
 * Infers a state machine from traces. It first learns without some of them, to see how well that predicts those, and
 * then goes on with all. The same sample and seed give the same machine, unless a time limit cuts the run.
 */
public final class Inference {
    /** Each state has a row of this width. More names than this are ids or messages, and no events. */
    private static final int MOST_SYMBOLS = 2000;

    /** The share of the effort for a sample that looks like noise. A search finds ever new ways to memorise that. */
    private static final double FOR_NOISE = 0.05;

    private static final double VALIDATION_TIME = 0.6;
    private static final long PROGRESS_PAUSE = Duration.ofMillis(300).toNanos();

    private final Sample sample;
    private final List<Tally> traces;
    private final Settings settings;
    private final Consumer<Progress> listener;
    private final Watch watch;
    private final int symbols;
    private long lastProgress = System.nanoTime() - PROGRESS_PAUSE;

    private Inference(Sample sample, Settings settings, Consumer<Progress> listener, Cancellation cancellation) {
        watch = Watch.start(settings.timeLimit(), cancellation);
        this.sample = sample;
        this.settings = settings;
        this.listener = listener;
        traces = Tally.of(sample.traces());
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
        if (sample.traces().stream().noneMatch(trace -> trace.label() == Label.GOOD)) {
            throw new BadInputException("no-good-trace", "There is no good trace to infer a state machine from.");
        }
        if (sample.alphabet().size() > MOST_SYMBOLS) {
            throw new BadInputException(
                    "too-many-events",
                    String.format(
                            Locale.ROOT,
                            "There are %,d different events, such as '%s', and the limit is %,d. Leave ids and values out of their names.",
                            sample.alphabet().size(),
                            Printable.visible(sample.alphabet().get(MOST_SYMBOLS)),
                            MOST_SYMBOLS));
        }
        ForkJoinPool threads = new ForkJoinPool(settings.threads());
        try {
            return new Inference(sample, settings, listener, cancellation).run(threads);
        } finally {
            threads.shutdown();
        }
    }

    private Inferred run(ForkJoinPool threads) throws BadInputException {
        int all = sample.traces().size();
        long allowed = (long) (settings.wrongLabels() * all);
        List<Tally> consistent = Contradictions.resolve(traces, allowed);
        long kept = Tally.copies(consistent);
        double stillAllowed = (double) (allowed - (all - kept)) / kept;
        if (Randomness.looksLikeNoise(consistent, symbols)) {
            // Statistics miss a rule such as parity, which a brief search does not.
            Attempt brief = new Attempt(consistent, stillAllowed, threads, FOR_NOISE);
            if (brief.validation.accuracy().isChance()) {
                return brief.finish(new Effort(FOR_NOISE, false));
            }
        }
        Attempt full = new Attempt(consistent, stillAllowed, threads, 1);
        return full.finish(new Effort(1, full.validation.isPoor()));
    }

    /** A search without the held-out traces, which can then be finished on all. */
    private final class Attempt {
        private final List<Tally> consistent;
        private final LongTraces longOnes;
        private final Learner learner;
        private final Validation validation;

        Attempt(List<Tally> consistent, double wrongLabels, ForkJoinPool threads, double effort) {
            this.consistent = consistent;
            longOnes = new LongTraces(consistent);
            SplittableRandom random = new SplittableRandom(settings.seed());
            Search search = new Search(symbols, threads, random.split(), Inference.this::show);
            learner = new Learner(symbols, search, random.split(), wrongLabels, settings.maxStates());
            validation = Validation.of(
                    longOnes.cutShort(),
                    symbols,
                    learner,
                    random,
                    effort,
                    watch.share(VALIDATION_TIME).strict());
        }

        Inferred finish(Effort effort) {
            Found found = learner.learn(longOnes.cutShort(), validation.found(), effort, watch);
            TransitionTable table = found.machines().isEmpty()
                    ? LastEvent.table(traces, symbols)
                    : longOnes.extended(found.table(symbols))
                            .orElseGet(() -> learner.learn(consistent, found, Effort.NONE, watch)
                                    .table(symbols));
            return result(minimal(table), found, validation.accuracy());
        }
    }

    private Inferred result(TransitionTable table, Found found, Accuracy heldOut) {
        List<Trace> misjudged =
                Tally.misjudged(traces, table).stream().map(Tally::trace).toList();
        Ending ending = found.settled() ? Ending.SETTLED : watch.isCancelled() ? Ending.CANCELLED : Ending.TIME_LIMIT;
        return new Inferred(
                named(table), ending, heldOut, misjudged, sample.traces().size(), settings.maxStates());
    }

    /** The way to a failure must stay, even where no good trace goes on from there. */
    private TransitionTable minimal(TransitionTable table) {
        return traces.stream().anyMatch(tally -> tally.trace().label() == Label.FAILED)
                ? table.minimalWithDeadEnds()
                : table.minimal();
    }

    private StateMachine named(TransitionTable table) {
        return Naming.machine(table, new Traffic(table, traces), sample.alphabet());
    }

    private void show(Found found) {
        if (System.nanoTime() - lastProgress >= PROGRESS_PAUSE) {
            listener.accept(new Progress(named(found.table(symbols)), watch.machines()));
            lastProgress = System.nanoTime();
        }
    }
}
