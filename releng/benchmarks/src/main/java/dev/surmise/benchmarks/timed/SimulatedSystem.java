package dev.surmise.benchmarks.timed;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.automata.Run;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.worker.SystemUnderTest;
import java.util.List;
import java.util.Optional;

/** Plays a model in dense time. It counts its own use, so the figures do not rest on the engine's word. */
final class SimulatedSystem implements SystemUnderTest {
    private final TimedAutomaton model;
    private Run run;
    private long tests;
    private long given;

    SimulatedSystem(TimedAutomaton model) {
        this.model = model;
        run = new Run(model);
    }

    long tests() {
        return tests;
    }

    long inputsGiven() {
        return given;
    }

    @Override
    public List<String> inputs() {
        return model.inputs();
    }

    @Override
    public Unit unit() {
        return model.physical().orElse(false) ? Unit.SECONDS : Unit.NONE;
    }

    @Override
    public Optional<Time> resolution() {
        return Optional.empty();
    }

    @Override
    public void reset() {
        tests++;
        run = new Run(model);
    }

    @Override
    public Reply await(Time limit) {
        return run.await(limit)
                .map(due -> new Reply(Optional.of(due.output()), due.after()))
                .orElseGet(() -> new Reply(Optional.empty(), limit));
    }

    @Override
    public void input(String name) {
        given++;
        run.input(name);
    }

    @Override
    public void close() {}
}
