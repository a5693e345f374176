package dev.surmise.timed.replay;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Printable;
import dev.surmise.core.time.Time;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.SystemUnderTest;
import java.util.Optional;
import java.util.function.Consumer;

/** Plays a scenario on a system. It goes on after a difference, so that each input reaches the system at its time. */
public final class ScenarioReplay {
    /** A system that is this far off the scenario may never fall silent. */
    private static final int MOST_SURPRISES = 100;

    private final SystemUnderTest system;
    private final Scenario scenario;
    private final Consumer<Moment> listener;
    private Time now = Time.ZERO;
    private int step;
    private int surprises;
    private Optional<Difference> first = Optional.empty();

    /** An output that came at the very end of a wait, and so belongs to the next step. */
    private Optional<String> due = Optional.empty();

    private ScenarioReplay(SystemUnderTest system, Scenario scenario, Consumer<Moment> listener) {
        this.system = system;
        this.scenario = scenario;
        this.listener = listener;
    }

    /**
     * Resets the system, and plays the scenario.
     *
     * @return the first difference, if there is one
     * @throws BadInputException before any step, if the system lacks an input or cannot wait for one of the times
     */
    public static Optional<Difference> run(Scenario scenario, SystemUnderTest system, Consumer<Moment> listener)
            throws BadInputException, SystemFailure {
        for (Scenario.Step step : scenario.steps()) {
            check(step, system);
        }
        system.reset();
        return new ScenarioReplay(system, scenario, listener).play();
    }

    private static void check(Scenario.Step step, SystemUnderTest system) throws BadInputException {
        if (step instanceof Scenario.Input input && !system.inputs().contains(input.name())) {
            throw new BadInputException(
                    "unknown-input",
                    "The system has no input \"" + Printable.visible(input.name()) + "\". It has "
                            + Printable.visible(String.join(", ", system.inputs())) + ".");
        }
        if (step instanceof Scenario.Wait wait) {
            if (!wait.time().fits(Time.of(1, system.unit()))) {
                String times = wait.time().physical() ? "are plain numbers." : "have a unit.";
                throw new BadInputException("unfit-time", "The system cannot " + step.text() + ": its times " + times);
            }
            Optional<Time> tick = system.resolution()
                    .filter(it -> wait.time().value().remainder(it.value()).signum() != 0);
            if (tick.isPresent()) {
                throw new BadInputException(
                        "unfit-time",
                        "The system cannot " + step.text() + ": its clock moves in steps of " + tick.get() + ".");
            }
        }
    }

    private Optional<Difference> play() throws SystemFailure {
        for (; step < scenario.steps().size() && onTrack(); step++) {
            Scenario.Step next = scenario.steps().get(step);
            if (next instanceof Scenario.Input input) {
                give(input);
            } else if (next instanceof Scenario.Output output) {
                expect(output);
            } else if (next instanceof Scenario.Wait wait) {
                pass(wait);
            }
        }
        refuteDue();
        return first;
    }

    private void give(Scenario.Input input) throws SystemFailure {
        refuteDue();
        if (onTrack()) {
            tell(Moment.Kind.STEP, input.text());
            system.input(input.name());
        }
    }

    private void expect(Scenario.Output output) throws SystemFailure {
        Optional<String> shown = takeDue();
        if (shown.equals(Optional.of(output.name()))) {
            tell(Moment.Kind.EXPECTED, output.text());
        } else {
            shown.ifPresent(this::unexpected);
            differ(shown);
            tell(Moment.Kind.MISSING, output.text());
        }
    }

    private void pass(Scenario.Wait wait) throws SystemFailure {
        Time end = now.plus(wait.time());
        if (!wait.time().isZero()) {
            refuteDue();
        }
        tell(Moment.Kind.STEP, wait.text());
        while (now.compareTo(end) < 0 && onTrack()) {
            SystemUnderTest.Reply reply = system.await(end.minus(now));
            now = now.plus(reply.passed());
            if (now.compareTo(end) < 0) {
                reply.output().ifPresent(this::unexpected);
            } else {
                due = reply.output();
            }
        }
    }

    /** An output that is due would have to be the next step. */
    private void refuteDue() throws SystemFailure {
        while (onTrack()) {
            Optional<String> output = takeDue();
            if (output.isEmpty()) {
                return;
            }
            unexpected(output.get());
        }
    }

    private Optional<String> takeDue() throws SystemFailure {
        Optional<String> output =
                due.isPresent() ? due : system.await(Time.ZERO).output();
        due = Optional.empty();
        return output;
    }

    private void unexpected(String output) {
        surprises++;
        differ(Optional.of(output));
        tell(Moment.Kind.UNEXPECTED, new Scenario.Output(output).text());
    }

    private void differ(Optional<String> shown) {
        first = first.or(() -> Optional.of(
                new Difference(step, now, scenario.steps().stream().skip(step).findFirst(), shown)));
    }

    private boolean onTrack() {
        return surprises < MOST_SURPRISES;
    }

    private void tell(Moment.Kind kind, String text) {
        listener.accept(new Moment(now, kind, text));
    }
}
