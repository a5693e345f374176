package dev.surmise.timed.internal.conformance;

import dev.surmise.timed.internal.genome.Burst;
import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Move;
import dev.surmise.timed.internal.genome.Piece;
import dev.surmise.timed.internal.genome.Rule;
import dev.surmise.timed.internal.genome.Span;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.observation.Stimulus;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The tests that cover a hypothesis: each edge and ignored input, as early and as late as its location allows, and both
 * sides of each guard boundary. Each goes on until it has shown where it led, and which clocks it reset.
 */
final class Coverage {
    private final Genome genome;
    private final Pace pace;
    private final Access access;
    private final Separation separation;
    private final Evidence evidence;
    private final List<Goal> goals = new ArrayList<>();

    /** Something to test, and how often the observations have already been there. */
    record Goal(double evidence, Supplier<List<List<Stimulus>>> tests) {}

    Coverage(Genome genome, Pace pace, Access access, Separation separation, Evidence evidence) {
        this.genome = genome;
        this.pace = pace;
        this.access = access;
        this.separation = separation;
        this.evidence = evidence;
        for (int location = 0; location < genome.size(); location++) {
            if (!access.to(location).isEmpty()) {
                coverTimeouts(location);
                for (int input = 0; input < genome.inputs(); input++) {
                    coverInput(location, input);
                }
            }
        }
    }

    List<Goal> goals() {
        return goals;
    }

    private void coverTimeouts(int location) {
        Set<Integer> covered = new HashSet<>();
        for (Walk walk : access.to(location)) {
            int timeout = walk.state().nextTimeout();
            if (covered.add(timeout)) {
                goals.add(new Goal(evidence.timeouts(location, timeout), () -> identify(walk, pace.awaitOutputs(1))));
            }
        }
    }

    private void coverInput(int location, int input) {
        List<Walk> walks = access.to(location);
        Rule rule = genome.location(location).rule(input);
        for (Piece piece : rule.pieces()) {
            walks.stream()
                    .flatMap(walk -> LongStream.of(pace.samples(walk))
                            .filter(delay -> holds(piece.guard(), walk.state(), delay))
                            .mapToObj(delay -> new Goal(
                                    evidence.uses(
                                            location, input, use -> holds(piece.guard(), use.state(), use.delay())),
                                    () -> identify(walk, Stimulus.input(delay, input)))))
                    .findFirst()
                    .ifPresent(goals::add);
            for (Span span : piece.guard()) {
                coverBoundary(location, input, piece, span.clock(), span.from(), span.from() - 1);
                coverBoundary(location, input, piece, span.clock(), span.to() - 1, span.to());
            }
        }
        Walk walk = walks.get(0);
        long latest = pace.latest(walk);
        goals.add(new Goal(
                1 + evidence.uses(location, input, use -> use.delay() > latest / 2),
                () -> identify(walk, Stimulus.input(latest, input))));
    }

    /** Gives the input at the last value inside a piece, and tells the result from what the value outside would give. */
    private void coverBoundary(int location, int input, Piece piece, int clock, long inside, long outside) {
        if (outside < 0 || outside == Span.FOREVER) {
            return;
        }
        for (Walk walk : access.to(location)) {
            State state = walk.state();
            long delay = inside - state.value(clock);
            if (delay >= 0 && delay <= pace.latest(walk) && holds(piece.guard(), state, delay)) {
                Stimulus stimulus = Stimulus.input(delay, input);
                Move across = state.moveOn(input, state.now() + delay + outside - inside);
                goals.add(new Goal(
                        0.3
                                + 2.0
                                        * evidence.uses(
                                                location,
                                                input,
                                                use -> use.state().value(clock) + use.delay() == inside),
                        () -> separation.identify(walk.then(stimulus), List.of(walk.then(stimulus, across)))));
                return;
            }
        }
    }

    private static boolean holds(List<Span> guard, State state, long delay) {
        return guard.stream().allMatch(span -> span.contains(state.value(span.clock()) + delay));
    }

    private List<List<Stimulus>> identify(Walk before, Stimulus stimulus) {
        Walk after = before.then(stimulus);
        List<Walk> rivals = new ArrayList<>();
        int all = (1 << genome.clocks()) - 1;
        for (int location = 0; location < genome.size(); location++) {
            if (location != after.location() && !access.to(location).isEmpty()) {
                rivals.add(after.elsewhere(new Move(Burst.EMPTY, all, location)));
            }
        }
        State state = before.state();
        if (stimulus.hasInput() || state.due() != State.NEVER) {
            Move move = stimulus.hasInput()
                    ? state.moveOn(stimulus.input(), state.now() + stimulus.delay())
                    : state.here().timeout(state.nextTimeout()).move();
            IntStream.range(0, genome.clocks())
                    .forEach(clock -> rivals.add(before.then(stimulus, move.withReset(clock, !move.resets(clock)))));
        }

        return separation.identify(after, rivals);
    }
}
