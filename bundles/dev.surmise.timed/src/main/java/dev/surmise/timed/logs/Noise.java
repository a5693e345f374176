package dev.surmise.timed.logs;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.internal.genome.Alphabet;
import dev.surmise.timed.internal.genome.Grid;
import dev.surmise.timed.internal.genome.Trace;
import dev.surmise.timed.logs.Delays.Occurrence;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A real system logs its outputs a little late, while an automaton's come on time. Finds that noise, and removes it. */
final class Noise {
    private static final int MOST_DELAYS = 64;
    private static final Time MOST_SUSPECTED = Time.of(50, Unit.MILLISECONDS);

    /** Scatter is taken for noise if it is this many times smaller than the usual pause before an input. */
    private static final int SMALLNESS = 50;

    private final TimedLog log;
    private final Grid grid;
    private final Alphabet alphabet;
    private final List<Trace> traces;

    private record Place(int run, int position) {}

    private record Timer(int cause, long delay) {}

    Noise(TimedLog log) throws BadInputException {
        this.log = log;
        grid = Grid.forRuns(log.scenarios(), log.physical().orElse(false));
        alphabet = new Alphabet(log.inputs());
        traces = log.scenarios().stream()
                .map(run -> Trace.of(run, alphabet, grid))
                .toList();
    }

    /** Refuses a log in which an output's commonest delay scatters. */
    void requireNone() throws BadInputException {
        long suspected = usualPause() / SMALLNESS;
        long width = grid.physical() ? Math.min(suspected, grid.ticks(MOST_SUSPECTED, RoundingMode.FLOOR)) : suspected;
        for (List<Occurrence> outputs : Delays.byOutput(traces)) {
            long delay = Delays.commonest(outputs, width, grid);
            List<Occurrence> sample = Delays.sample(outputs);
            List<Long> seen = sample.stream()
                    .flatMap(output -> output.cause(delay, width).stream().mapToObj(output::since))
                    .toList();
            int alike = seen.stream()
                    .mapToInt(it -> Collections.frequency(seen, it))
                    .reduce(0, Math::max);
            if (seen.stream().distinct().count() >= 3
                    && 3 * seen.size() >= sample.size()
                    && 10 * alike < 8 * seen.size()) {
                long off = seen.stream().mapToLong(it -> Math.abs(it - delay)).reduce(1, Math::max);
                throw new BadInputException(
                        "noisy-log",
                        "The log's times seem noisy: "
                                + alphabet.outputs()
                                        .get(~sample.get(0)
                                                .trace()
                                                .action(sample.get(0).position()))
                                + "! comes from " + grid.time(Collections.min(seen)) + " to "
                                + grid.time(Collections.max(seen))
                                + " after an earlier event. Give the log a tolerance, such as "
                                + grid.time(grid.roundBetween(off + off / 4, 3 * off))
                                + ", or 0 if its times are exact.");
            }
        }
    }

    /** Moves each output to a recurring delay after an earlier event. A run is cut where that is not possible. */
    TimedLog removed(Time tolerance) {
        long width = grid.ticks(tolerance, RoundingMode.CEILING);
        Map<Place, Timer> timers = new HashMap<>();
        for (List<Occurrence> outputs : Delays.byOutput(traces)) {
            List<Occurrence> open = new ArrayList<>(outputs);
            for (int i = 0; i < MOST_DELAYS && !open.isEmpty(); i++) {
                long delay = Delays.commonest(open, width, grid);
                Map<Place, Timer> found = new HashMap<>();
                open.forEach(output -> output.cause(delay, width)
                        .ifPresent(cause -> found.put(place(output), new Timer(cause, delay))));
                // Among many outputs, a delay that hardly recurs is one that was later than the tolerance allows.
                if (i > 0 && found.size() <= outputs.size() / 100) {
                    break;
                }
                timers.putAll(found);
                open.removeIf(output -> found.containsKey(place(output)));
            }
        }
        List<LoggedRun> runs = IntStream.range(0, traces.size())
                .mapToObj(run -> corrected(run, timers, width))
                .toList();
        List<Integer> cut = IntStream.range(0, runs.size())
                .filter(run -> events(runs.get(run)).size()
                        < events(log.runs().get(run)).size())
                .boxed()
                .toList();
        Stream<Problem> warning = cut.stream()
                .limit(1)
                .map(run -> new Problem(
                        Problem.Severity.WARNING,
                        "run-cut",
                        cut.size() + " of the " + runs.size()
                                + " runs end early, the first here. An output was off by more than " + tolerance
                                + ", or an input came between its due time and its logged one.",
                        Optional.of(new Problem.Range(
                                runs.get(run)
                                        .line(runs.get(run).scenario().steps().size()),
                                1,
                                0,
                                0))));
        return new TimedLog(
                runs, Stream.concat(log.warnings().stream(), warning).toList());
    }

    private LoggedRun corrected(int run, Map<Place, Timer> timers, long width) {
        Trace trace = traces.get(run);
        long[] times = new long[trace.length()];
        long drift = 0;
        int kept = 0;
        for (; kept < trace.length(); kept++) {
            long before = kept == 0 ? 0 : times[kept - 1];
            if (!trace.isOutput(kept)) {
                // An output that was due just before the end may have come too late for the log.
                times[kept] = Math.max(before, trace.time(kept) + drift - (trace.isInput(kept) ? 0 : width));
                continue;
            }
            Timer timer = timers.get(new Place(run, kept));
            times[kept] = timer == null ? -1 : (timer.cause < 0 ? 0 : times[timer.cause]) + timer.delay;
            if (times[kept] < before) {
                break;
            }
            // Timers that restart each other add up their lateness, and the inputs between them must move along.
            long off = times[kept] - trace.time(kept);
            drift = Math.abs(off) > width ? off : drift;
        }
        if (kept == trace.length()) {
            return rebuilt(run, times, kept - 1, times[kept - 1]);
        }
        // The run ends with the last event whose outputs are all known.
        while (kept > 0 && (trace.time(kept) - trace.timeBefore(kept) <= 2 * width || trace.isOutput(kept))) {
            kept--;
        }
        return rebuilt(run, times, kept, kept == 0 ? 0 : times[kept - 1]);
    }

    private LoggedRun rebuilt(int run, long[] times, int length, long end) {
        LoggedRun logged = log.runs().get(run);
        List<Integer> events = events(logged);
        List<Scenario.Step> steps = new ArrayList<>();
        List<Integer> lines = new ArrayList<>();
        for (int position = 0; position <= length; position++) {
            int step = position < events.size()
                    ? events.get(position)
                    : logged.scenario().steps().size();
            long wait = (position < length ? times[position] : end) - (position == 0 ? 0 : times[position - 1]);
            if (wait > 0) {
                steps.add(new Scenario.Wait(grid.time(wait)));
                lines.add(logged.line(step));
            }
            if (position < length) {
                steps.add(logged.scenario().steps().get(step));
            }
            lines.add(logged.line(step));
        }
        return new LoggedRun(new Scenario(logged.scenario().name(), steps), lines);
    }

    private static List<Integer> events(LoggedRun run) {
        List<Scenario.Step> steps = run.scenario().steps();
        return IntStream.range(0, steps.size())
                .filter(i -> !(steps.get(i) instanceof Scenario.Wait))
                .boxed()
                .toList();
    }

    private static Place place(Occurrence output) {
        return new Place(output.run(), output.position());
    }

    private long usualPause() {
        long[] pauses = traces.stream()
                .flatMapToLong(run -> IntStream.range(0, run.length())
                        .filter(run::isInput)
                        .mapToLong(i -> run.time(i) - run.timeBefore(i)))
                .filter(pause -> pause > 0)
                .sorted()
                .toArray();
        return pauses.length == 0 ? 0 : pauses[pauses.length / 2];
    }
}
