package dev.surmise.lang.checking;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Heap;
import dev.surmise.core.Printable;
import dev.surmise.core.Words;
import dev.surmise.lang.Specifications;
import dev.surmise.lang.internal.Names;
import dev.surmise.timed.automata.Player;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.checking.Course;
import dev.surmise.timed.checking.Fault;
import dev.surmise.timed.logs.LoggedRun;
import dev.surmise.timed.logs.TimedLog;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The check of a log.
 *
 * @param breaches one for each run that leaves the automaton, in the order of the log
 * @param summary says what the log has tested
 */
public record LogReport(List<Breach> breaches, String summary) {
    public LogReport {
        breaches = List.copyOf(breaches);
    }

    /**
     * Where a run leaves the automaton.
     *
     * @param line of the log
     * @param item its range is in the spec, and its test is the run up to there as it should have gone
     */
    public record Breach(int line, Item item) {}

    /** Each breach with its line in both files, and then the shortest of them as a scenario. */
    public String describe(String log, String spec) {
        String list = breaches.stream()
                .map(it -> log + ":" + it.line() + ": error: " + it.item().message()
                        + it.item()
                                .range()
                                .map(range -> "\n  See " + spec + ":" + range.line() + ".")
                                .orElse("") + "\n")
                .collect(Collectors.joining());
        return list
                + breaches.stream()
                        .flatMap(it -> it.item().test().stream())
                        .min(Comparator.comparingInt(it -> it.steps().size()))
                        .map(it -> "The shortest of them, as it should have gone:\n" + Specifications.print(it))
                        .orElse("");
    }

    static LogReport of(Places places, List<LoggedRun> runs) throws BadInputException {
        String name = Printable.visible(places.block().name());
        TimedAutomaton automaton = places.block()
                .automaton()
                .orElseThrow(() ->
                        new BadInputException("nothing-to-check", name + " has no locations to hold the log against."));
        Optional<Boolean> physical = automaton.physical();
        if (physical.isPresent()) {
            new TimedLog(runs, List.of()).requireFit(physical.get(), "spec");
        }
        Player player = new Player(automaton);
        Wording wording = new Wording(player);
        Set<String> inputs = new HashSet<>(automaton.inputs());
        List<Breach> breaches = new ArrayList<>();
        Set<Integer> taken = new HashSet<>();
        for (LoggedRun run : runs) {
            Heap.requireRoom(breaches.size());
            Course course = new Course(player, run.scenario());
            Optional<Breach> breach = unknownInput(places, inputs, run, course.followed())
                    .or(() -> course.symptom().map(fault -> breach(places, wording, run, course.followed(), fault)));
            breach.ifPresentOrElse(breaches::add, () -> taken.addAll(course.edges()));
        }
        String all = Words.count(runs.size(), "run");
        return new LogReport(
                breaches,
                breaches.isEmpty()
                        ? name + ": the log agrees with the spec. It has " + all + ", and takes "
                                + Words.number(taken.size()) + " of "
                                + Words.count(automaton.edges().size(), "edge") + "."
                        : name + ": the log breaks the spec in " + breaches.size() + " of " + all + ".");
    }

    private static Breach breach(Places places, Wording wording, LoggedRun run, int step, Fault fault) {
        String name = "run " + run.scenario().name();
        return new Breach(
                run.line(step),
                new Item(
                        name,
                        places.of(fault.place()),
                        Status.FAILED,
                        "Run " + Printable.visible(run.scenario().name()) + " does not " + wording.duty(fault.place())
                                + "." + Wording.contrast(fault) + wording.silence(fault),
                        Optional.of(new Scenario(name, fault.expected().steps()))));
    }

    /** The automaton would ignore it, and so hide that the spec says nothing about it. */
    private static Optional<Breach> unknownInput(Places places, Set<String> inputs, LoggedRun run, int followed) {
        for (int step = 0; step < followed; step++) {
            if (run.scenario().steps().get(step) instanceof Scenario.Input input && !inputs.contains(input.name())) {
                String message = "Run " + Printable.visible(run.scenario().name()) + " has the input "
                        + Names.show(input.name()) + ", which the spec lacks.";
                return Optional.of(new Breach(
                        run.line(step),
                        Item.of("run " + run.scenario().name(), places.whole(), Status.FAILED, message)));
            }
        }
        return Optional.empty();
    }
}
