package dev.surmise.timed.learning;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.automata.Run;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.SystemUnderTest;
import java.util.List;
import java.util.Optional;

/** Plays an automaton as a system, and counts its use. */
public class ModelSystem implements SystemUnderTest {
    private final TimedAutomaton model;
    private Run run;
    int resets;
    int inputs;

    public ModelSystem(TimedAutomaton model) {
        this.model = model;
        this.run = new Run(model);
    }

    String location() {
        return run.location();
    }

    @Override
    public List<String> inputs() {
        return model.inputs();
    }

    @Override
    public Unit unit() {
        return model.physical().orElse(false) ? Unit.MILLISECONDS : Unit.NONE;
    }

    @Override
    public Optional<Time> resolution() {
        return unit() == Unit.NONE ? Optional.empty() : Optional.of(Time.of(1, unit()));
    }

    @Override
    public void reset() throws SystemFailure {
        resets++;
        run = new Run(model);
    }

    @Override
    public Reply await(Time limit) throws SystemFailure {
        Optional<Run.Due> due = run.await(limit);
        return new Reply(due.map(Run.Due::output), due.map(Run.Due::after).orElse(limit));
    }

    @Override
    public void input(String name) throws SystemFailure {
        inputs++;
        run.input(name);
    }

    @Override
    public void close() {}
}
