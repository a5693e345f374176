package dev.surmise.timed.learning;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.automata.Run;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.worker.RealClock;
import dev.surmise.worker.SystemUnderTest;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.SplittableRandom;

/** Plays an automaton in dense time on a simulated wall clock. Requests take time, and outputs and wake-ups are late. */
final class JitterySystem implements SystemUnderTest {
    static final Time TOLERANCE = Time.of(5, Unit.MILLISECONDS);
    private static final long JITTER = 4_000_000;
    private static final long STALL = 150_000_000;

    private final TimedAutomaton model;
    private final SplittableRandom random;
    private final double stalls;
    private final Queue<Shown> shown = new ArrayDeque<>();
    private Run run;
    private long now;
    private long played;

    private record Shown(String output, long at) {}

    /** @param stalls the share of delays that are far beyond the tolerance */
    JitterySystem(TimedAutomaton model, long seed, double stalls) {
        this.model = model;
        this.random = new SplittableRandom(seed);
        this.stalls = stalls;
        run = new Run(model);
    }

    SystemUnderTest onTicks() {
        return new RealClock(this, TOLERANCE, () -> now);
    }

    Time elapsed() {
        return time(now);
    }

    @Override
    public List<String> inputs() {
        return model.inputs();
    }

    @Override
    public Unit unit() {
        return Unit.MILLISECONDS;
    }

    @Override
    public Optional<Time> resolution() {
        return Optional.empty();
    }

    @Override
    public void reset() {
        run = new Run(model);
        shown.clear();
        played = now;
        now += delay(JITTER / 8);
    }

    @Override
    public Reply await(Time limit) {
        long asked = now;
        long end = now + limit.in(Unit.NANOSECONDS).longValueExact();
        while (shown.isEmpty() && played < end) {
            playOne(end);
        }
        Optional<Shown> next = Optional.ofNullable(shown.peek()).filter(it -> it.at() <= end);
        next.ifPresent(shown::remove);
        long at = Math.max(asked, next.map(Shown::at).orElse(end));
        now = at + delay(JITTER / 8);
        return new Reply(next.map(Shown::output), time(at - asked));
    }

    @Override
    public void input(String name) {
        while (played < now || run.due().filter(due -> due.after().isZero()).isPresent()) {
            playOne(now);
        }
        run.input(name);
        now += delay(JITTER / 8);
    }

    @Override
    public void close() {}

    private void playOne(long until) {
        Optional<Run.Due> due = run.await(time(until - played));
        played = due.map(it -> played + it.after().in(Unit.NANOSECONDS).longValueExact())
                .orElse(until);
        due.ifPresent(it -> shown.add(new Shown(it.output(), played + delay(JITTER))));
    }

    private long delay(long usual) {
        return random.nextLong(random.nextDouble() < stalls ? STALL : usual);
    }

    private static Time time(long nanos) {
        return Time.of(nanos, Unit.NANOSECONDS);
    }
}
