package dev.surmise.timed.checking;

import dev.surmise.core.time.Time;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.Playback;
import dev.surmise.timed.automata.Player;
import dev.surmise.timed.automata.Run;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The way that a run of the system takes through an automaton, up to where the two part. */
public final class Course {
    /** Of outputs that go round for ever at one instant, so many are shown. */
    private static final int LONGEST_BURST = 1000;

    private final Player player;
    private final TimedAutomaton automaton;
    private final Scenario happened;
    private final Playback playback;

    /** An input that was given, the edge that took it, and the outputs that the system showed at once. */
    record Use(Playback.Frame before, String input, Optional<Integer> edge, List<String> outputs) {
        Place place() {
            return edge.<Place>map(Place.OnEdge::new).orElseGet(() -> new Place.Ignoring(before.location(), input));
        }
    }

    public Course(TimedAutomaton automaton, Scenario happened) {
        this(new Player(automaton), happened);
    }

    public Course(Player player, Scenario happened) {
        this.player = player;
        automaton = player.automaton();
        this.happened = happened;
        playback = player.play(happened);
    }

    /** How many of the run's steps the automaton follows. */
    public int followed() {
        return playback.frames().size() - 1;
    }

    /** The fault as it looks from this run alone: at the place where it shows, which may be after its cause. */
    public Optional<Fault> symptom() {
        if (playback.failure().isEmpty()) {
            return Optional.empty();
        }
        List<Scenario.Step> steps = new ArrayList<>(happened.steps().subList(0, followed()));
        Run run = replayed(steps);
        int taken = run.path().size();
        boolean early = !steps.isEmpty() && steps.get(steps.size() - 1) instanceof Scenario.Wait;
        Time limit =
                followed() < happened.steps().size() && happened.steps().get(followed()) instanceof Scenario.Wait wait
                        ? wait.time()
                        : early ? run.due().map(Run.Due::after).orElse(Time.ZERO) : Time.ZERO;
        Optional<Run.Due> due = run.await(limit);
        Optional<Edge> timed = run.path().stream()
                .skip(taken)
                .filter(it -> !it.outputs().isEmpty())
                .findFirst();
        due.map(Run.Due::after)
                .filter(it -> !it.isZero())
                .ifPresent(time -> steps.add(new Scenario.Wait(
                        early ? time.plus(((Scenario.Wait) steps.remove(steps.size() - 1)).time()) : time)));
        for (int i = 0; due.isPresent() && i < LONGEST_BURST; i++) {
            steps.add(new Scenario.Output(due.get().output()));
            due = run.await(Time.ZERO);
        }
        Place place = timed.<Place>map(
                        edge -> new Place.OnEdge(automaton.edges().indexOf(edge)))
                .orElseGet(this::lastPlace);
        int end = followed() + 1 + outputsFrom(followed() + 1).size();
        List<Scenario.Step> shown =
                happened.steps().subList(0, Math.min(end, happened.steps().size()));
        return Optional.of(new Fault(
                place, new Scenario(happened.name(), steps), new Scenario(happened.name(), shown), Optional.empty()));
    }

    Scenario happened() {
        return happened;
    }

    /** The start, and where the automaton is after each step that it follows. */
    List<Playback.Frame> frames() {
        return playback.frames();
    }

    /** Those that it takes, by their place in the automaton's list. */
    public List<Integer> edges() {
        return frames().get(followed()).edges();
    }

    List<Use> uses() {
        List<Use> uses = new ArrayList<>();
        for (int i = 0; i < followed(); i++) {
            if (happened.steps().get(i) instanceof Scenario.Input input) {
                Optional<Integer> edge = taken(i).filter(
                                it -> automaton.edges().get(it).input().isPresent())
                        .findFirst();
                uses.add(new Use(frames().get(i), input.name(), edge, outputsFrom(i + 1)));
            }
        }
        return uses;
    }

    /** The edges that it takes, and the inputs that it ignores. */
    Stream<Place> places() {
        return Stream.concat(
                edges().stream().map(Place.OnEdge::new), uses().stream().map(Use::place));
    }

    /** Whether a fault at this place could be why the run fails. A wrong guard also affects the edges beside it. */
    boolean meets(Place place) {
        if (place instanceof Place.OnEdge on) {
            Edge edge = automaton.edges().get(on.edge());
            return meets(edge.input()
                    .<Place>map(input -> new Place.Ignoring(edge.from(), input))
                    .orElse(new Place.Waiting(edge.from())));
        }
        return place instanceof Place.Ignoring given
                ? uses().stream()
                        .anyMatch(use -> use.input().equals(given.input())
                                && use.before().location().equals(given.location()))
                : locations().anyMatch(((Place.Waiting) place).location()::equals);
    }

    Stream<String> locations() {
        return Stream.concat(
                        Stream.of(automaton.initial()),
                        edges().stream().map(edge -> automaton.edges().get(edge).to()))
                .distinct();
    }

    /** The outputs that the system shows from a step on, before anything else happens. */
    List<String> outputsFrom(int step) {
        return happened
                .steps()
                .subList(
                        Math.min(step, happened.steps().size()),
                        happened.steps().size())
                .stream()
                .takeWhile(Scenario.Output.class::isInstance)
                .map(it -> ((Scenario.Output) it).name())
                .toList();
    }

    /** What has acted last, unless time has passed since. */
    private Place lastPlace() {
        for (int i = followed() - 1; i >= 0 && !(happened.steps().get(i) instanceof Scenario.Wait); i--) {
            Optional<Integer> edge = taken(i).findFirst();
            if (happened.steps().get(i) instanceof Scenario.Input) {
                List<Use> uses = uses();
                return uses.get(uses.size() - 1).place();
            } else if (edge.isPresent()) {
                return new Place.OnEdge(edge.get());
            }
        }
        return new Place.Waiting(frames().get(followed()).location());
    }

    private Stream<Integer> taken(int step) {
        List<Integer> after = frames().get(step + 1).edges();
        return after.subList(frames().get(step).edges().size(), after.size()).stream();
    }

    private Run replayed(List<Scenario.Step> steps) {
        Run run = player.start();
        steps.forEach(run::follow);
        return run;
    }
}
