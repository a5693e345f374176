package dev.surmise.lang.checking;

import dev.surmise.core.Printable;
import dev.surmise.core.Words;
import dev.surmise.lang.AutomatonBlock;
import dev.surmise.lang.Specifications;
import dev.surmise.lang.internal.Names;
import dev.surmise.timed.automata.Player;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.checking.CheckOutcome;
import dev.surmise.timed.checking.Fault;
import dev.surmise.timed.checking.Place;
import dev.surmise.timed.learning.Outcome;
import dev.surmise.timed.learning.Report;
import dev.surmise.timed.replay.Difference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns the outcome of testing a system into an item for each part of its block. */
final class SystemReport {
    private final Places places;
    private final AutomatonBlock block;
    private final CheckOutcome outcome;
    private final Set<String> scenarioNames;
    private final List<Item> items = new ArrayList<>();

    SystemReport(Places places, CheckOutcome outcome) {
        this.places = places;
        this.outcome = outcome;
        block = places.block();
        scenarioNames = block.scenarios().stream().map(Scenario::name).collect(Collectors.toCollection(HashSet::new));
    }

    BlockReport report() {
        addInputs();
        block.automaton().ifPresent(this::addPlaces);
        IntStream.range(0, block.scenarios().size()).forEach(this::addScenario);
        addEnding();
        return new BlockReport(
                block.name(),
                places.whole(),
                items,
                Stream.concat(Stream.of(summary()), outcome.remarks().stream()).collect(Collectors.joining("\n")));
    }

    private void addInputs() {
        String message = Stream.of(
                        lacks("The system", outcome.missingInputs(), "the spec"),
                        lacks("The spec", outcome.extraInputs(), "the system"))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(" "));
        items.add(Item.of("the inputs", places.whole(), message.isEmpty() ? Status.PASSED : Status.FAILED, message));
    }

    private static Optional<String> lacks(String who, List<String> inputs, String other) {
        return inputs.isEmpty()
                ? Optional.empty()
                : Optional.of(who + " lacks the input" + (inputs.size() == 1 ? " " : "s ")
                        + inputs.stream().map(Names::show).collect(Collectors.joining(", ")) + ", which " + other
                        + " has.");
    }

    private void addPlaces(TimedAutomaton automaton) {
        Wording wording = new Wording(new Player(automaton));
        Map<String, List<Place>> leaving = IntStream.range(0, automaton.edges().size())
                .boxed()
                .collect(Collectors.groupingBy(
                        edge -> automaton.edges().get(edge).from(),
                        Collectors.mapping(Place.OnEdge::new, Collectors.toList())));
        Map<Place, Fault> faults = outcome.faults().stream().collect(Collectors.toMap(Fault::place, it -> it));
        for (String location : automaton.locations()) {
            Stream<Place> edges = leaving.getOrDefault(location, List.of()).stream();
            Stream<Place> others = Stream.<Place>concat(
                            automaton.inputs().stream().map(input -> new Place.Ignoring(location, input)),
                            Stream.of(new Place.Waiting(location)))
                    .filter(place ->
                            faults.containsKey(place) || outcome.passed().contains(place));
            Stream.concat(edges, others)
                    .forEach(place -> items.add(item(place, Optional.ofNullable(faults.get(place)), wording)));
        }
    }

    private Item item(Place place, Optional<Fault> fault, Wording wording) {
        String name = wording.name(place);
        if (fault.isEmpty()) {
            return outcome.passed().contains(place)
                    ? Item.of(name, places.of(place), Status.PASSED, "")
                    : Item.of(name, places.of(place), Status.UNTESTED, "No passing test took this edge.");
        }
        String message = "The system does not " + wording.duty(place) + "." + Wording.contrast(fault.get())
                + wording.silence(fault.get()) + Wording.remedy(fault.get());
        String title = name;
        for (int number = 2; !scenarioNames.add(title); number++) {
            title = name + " (" + number + ")";
        }
        return new Item(
                name,
                places.of(place),
                Status.FAILED,
                message,
                Optional.of(new Scenario(title, fault.get().expected().steps())));
    }

    private void addScenario(int index) {
        Scenario scenario = block.scenarios().get(index);
        Optional<Difference> difference = outcome.scenarios().getOrDefault(scenario, Optional.empty());
        boolean played = outcome.scenarios().containsKey(scenario);
        String name = "scenario " + Names.quote(scenario.name());
        items.add(Item.of(
                name,
                places.of(index, difference.map(Difference::step)),
                !played ? Status.UNTESTED : difference.isPresent() ? Status.FAILED : Status.PASSED,
                !played
                        ? "It was not played."
                        : difference
                                .map(it -> "The system fails the " + name + ".\n  " + it.message())
                                .orElse("")));
    }

    private void addEnding() {
        Optional<Outcome.Ending> ending = outcome.ending();
        if (ending.isPresent() && !(ending.get() instanceof Outcome.Confirmed)) {
            Status status = ending.get() instanceof Outcome.Failed ? Status.SYSTEM_FAILED : Status.STOPPED;
            items.add(Item.of("the system", places.whole(), status, Report.cause(ending.get(), Specifications::print)));
        } else if (block.automaton().isPresent()) {
            items.add(Item.of(
                    "guard boundaries and random walks",
                    places.whole(),
                    ending.isPresent() ? Status.PASSED : Status.UNTESTED,
                    ending.isPresent() ? "" : "They wait until the failures are mended."));
        }
    }

    private String summary() {
        long failed = items.stream().filter(it -> it.status() == Status.FAILED).count();
        String tests = Words.count(outcome.effort().tests(), "test");
        String scenarios = Words.count(outcome.scenarios().size(), "scenario");
        String made = block.automaton().isEmpty()
                ? scenarios
                : outcome.scenarios().isEmpty() ? tests : scenarios + " and " + tests;
        Optional<Outcome.Ending> ending = outcome.ending();
        if (ending.isPresent() && !(ending.get() instanceof Outcome.Confirmed)) {
            return Printable.visible(block.name()) + ": the check ended early, after " + made + "."
                    + (ending.get() instanceof Outcome.Failed
                            ? ""
                            : " " + Report.cause(ending.get(), Specifications::print));
        } else if (failed > 0) {
            return Printable.visible(block.name()) + ": the system differs from the spec in "
                    + Words.count(failed, "place") + ", after " + made + ".";
        }
        return Printable.visible(block.name()) + ": the system agrees with " + made
                + ending.map(it -> Report.coverage((Outcome.Confirmed) it, outcome.horizon()))
                        .orElse(". The block has no locations to test.");
    }
}
