package dev.surmise.timed.checking;

import dev.surmise.core.BadInputException;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.internal.conformance.Refutation;
import dev.surmise.timed.internal.conformance.Survey;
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
import dev.surmise.timed.learning.Outcome;
import dev.surmise.timed.learning.Settings;
import dev.surmise.timed.learning.Task;
import dev.surmise.timed.replay.Difference;
import dev.surmise.timed.replay.ScenarioReplay;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.SystemUnderTest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One check of a system. It gives only the inputs that both the spec and the system have. */
final class CheckRun {
    /** Beyond these, the spec is better learned again than mended. */
    private static final int MOST_FAULTS = 5;

    private static final int REPEATED_TESTS = 4;

    private final Task task;
    private final SystemUnderTest system;
    private final Grid grid;
    private final Settings settings;
    private final Meter meter;
    private final List<String> declared;
    private final Alphabet alphabet;
    private final Codec codec;
    private final TimedAutomaton automaton;
    private final Tester tester;
    private final SplittableRandom random;
    private final Map<Scenario, Optional<Difference>> scenarios = new HashMap<>();
    private final List<Fault> faults = new ArrayList<>();

    CheckRun(Task task, SystemUnderTest system, Grid grid, Settings settings, Meter meter) {
        this.task = task;
        this.system = system;
        this.grid = grid;
        this.settings = settings;
        this.meter = meter;
        declared = Stream.concat(
                        task.start().stream().flatMap(it -> it.inputs().stream()),
                        task.scenarios().stream().flatMap(CheckRun::inputs))
                .distinct()
                .toList();
        alphabet =
                new Alphabet(system.inputs().stream().filter(declared::contains).toList());
        codec = new Codec(
                alphabet, grid, task.name(), task.limitedTo(alphabet.inputs()).start());
        automaton = codec.asRun();
        tester = new Tester(system, alphabet, grid, meter);
        random = new SplittableRandom(settings.seed());
    }

    CheckOutcome run() throws BadInputException {
        Optional<Outcome.Ending> ending = end();
        return new CheckOutcome(
                declared.stream().filter(it -> !system.inputs().contains(it)).toList(),
                system.inputs().stream()
                        .filter(it -> task.start().isPresent() && !declared.contains(it))
                        .toList(),
                scenarios,
                faults.stream()
                        .sorted(Comparator.comparingInt(
                                it -> it.expected().steps().size()))
                        .toList(),
                passed(),
                ending,
                meter.effort(),
                grid.time(tester.horizon()),
                tester.remarks());
    }

    private Optional<Outcome.Ending> end() throws BadInputException {
        try {
            for (Scenario scenario : task.scenarios()) {
                Optional<Outcome.Ending> failure =
                        inputs(scenario).allMatch(alphabet.inputs()::contains) ? play(scenario) : Optional.empty();
                if (failure.isPresent()) {
                    return failure;
                }
            }
            return task.start().isEmpty() || alphabet.inputs().isEmpty() ? Optional.empty() : test();
        } catch (Halt halt) {
            return stopped(halt.ending());
        } catch (CancellationException cancelled) {
            return stopped(new Outcome.Cancelled());
        } catch (FailedTest failure) {
            faults.clear();
            return tester.recoversFrom(failure)
                    ? end()
                    : Optional.of(Diagnosis.ending(failure, tester, system, alphabet, grid));
        }
    }

    /** A difference must come again, since an earlier test may have left state behind, or the real clock may have slipped. */
    private Optional<Outcome.Ending> play(Scenario scenario) throws BadInputException {
        for (int left = system.onRealClock() ? REPEATED_TESTS : system.reloadable() ? 1 : 0; ; left--) {
            meter.check();
            try {
                Optional<Difference> difference = ScenarioReplay.run(scenario, system, moment -> {});
                if (difference.isEmpty() || left == 0) {
                    scenarios.put(scenario, difference);
                    return Optional.empty();
                }
                system.reload();
            } catch (SystemFailure failure) {
                if (failure.kind() != SystemFailure.Kind.TIMING || left == 0) {
                    return Optional.of(new Outcome.Failed(
                            failure.kind(), String.valueOf(failure.getMessage()), List.of(scenario)));
                }
            }
        }
    }

    private Optional<Outcome.Ending> test() throws FailedTest {
        Genome genome = codec.genome();
        Refutation refutation = new Refutation(tester, grid, settings.tuning(), random);
        if (refutation.of(genome, List.of()).isEmpty()) {
            return Optional.of(refutation.confirmation());
        }
        Survey survey = new Survey(genome, tester, grid, random.nextLong());
        survey.cover();
        List<Trace> open = failing();
        for (int tries = 0; tries < MOST_FAULTS && !open.isEmpty(); tries++) {
            Trace shortest = survey.plain(open.remove(0));
            // A difference that does not come again is chance, or state that leaks, and that is the better message.
            for (int i = 0; i < REPEATED_TESTS; i++) {
                tester.repeat(Stimulus.repeating(shortest), i == 0);
            }
            Place place = blame(shortest);
            open.removeIf(trace -> course(trace).meets(place));
        }
        return Optional.empty();
    }

    /** What has failed so far is a fault all the same, though its test may be longer than it need be. */
    private Optional<Outcome.Ending> stopped(Outcome.Ending ending) {
        if (faults.isEmpty()) {
            failing().stream().findFirst().ifPresent(this::blame);
        }
        return Optional.of(ending);
    }

    private Place blame(Trace trace) {
        Fault fault = new Blame(codec, tester.observations(), meter).of(course(trace));
        Place place = asWritten(fault.place());
        if (faults.stream().noneMatch(it -> it.place().equals(place))) {
            faults.add(new Fault(place, fault.expected(), fault.happened(), fault.remedy()));
        }
        return fault.place();
    }

    /** Those that fail soonest come first. */
    private List<Trace> failing() {
        return new State(codec.genome())
                .failures(tester.observations())
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private Set<Place> passed() {
        return tester.observations().stream()
                .filter(new State(codec.genome())::passes)
                .takeWhile(trace -> !meter.isOver())
                .flatMap(trace -> course(trace).places())
                .distinct()
                .map(this::asWritten)
                .collect(Collectors.toSet());
    }

    private Course course(Trace trace) {
        int explained = new State(codec.genome()).explain(trace);
        Trace run = explained < trace.length() ? trace.through(explained) : trace;
        return new Course(automaton, run.scenario(task.name(), alphabet, grid));
    }

    /** The tested automaton lacks the edges of missing inputs, so its edges have other numbers. */
    private Place asWritten(Place place) {
        if (!(place instanceof Place.OnEdge tested)) {
            return place;
        }
        List<Edge> edges = task.start().orElseThrow().edges();
        return new Place.OnEdge(IntStream.range(0, edges.size())
                .filter(i ->
                        edges.get(i).input().map(alphabet.inputs()::contains).orElse(true))
                .skip(tested.edge())
                .findFirst()
                .orElseThrow());
    }

    private static Stream<String> inputs(Scenario scenario) {
        return scenario.steps().stream()
                .flatMap(step -> step instanceof Scenario.Input input ? Stream.of(input.name()) : Stream.empty());
    }
}
