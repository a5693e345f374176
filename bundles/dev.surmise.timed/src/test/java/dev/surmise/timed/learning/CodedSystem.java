package dev.surmise.timed.learning;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.worker.SystemUnderTest;
import java.util.List;
import java.util.Optional;

/** A system with a millisecond clock that answers each input at once, from a few numbers that it keeps. */
final class CodedSystem implements SystemUnderTest {
    private final List<String> inputs;
    private final Behaviour behaviour;
    private long[] memory = {};
    private long now;
    private Optional<String> answer = Optional.empty();

    @FunctionalInterface
    interface Behaviour {
        String answer(String input, long now, long[] memory);
    }

    CodedSystem(List<String> inputs, Behaviour behaviour) {
        this.inputs = inputs;
        this.behaviour = behaviour;
    }

    @Override
    public List<String> inputs() {
        return inputs;
    }

    @Override
    public Unit unit() {
        return Unit.MILLISECONDS;
    }

    @Override
    public Optional<Time> resolution() {
        return Optional.of(Time.of(1, unit()));
    }

    @Override
    public void reset() {
        memory = new long[4];
        now = 0;
        answer = Optional.empty();
    }

    @Override
    public Reply await(Time limit) {
        Reply reply = new Reply(answer, answer.isPresent() ? Time.ZERO : limit);
        now += reply.passed().in(unit()).longValueExact();
        answer = Optional.empty();
        return reply;
    }

    @Override
    public void input(String name) {
        answer = Optional.of(behaviour.answer(name, now, memory));
    }

    @Override
    public void close() {}
}
