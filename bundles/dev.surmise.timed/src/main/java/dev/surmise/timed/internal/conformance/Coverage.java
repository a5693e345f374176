package dev.surmise.timed.internal.conformance;

import dev.surmise.timed.internal.genome.Burst;
import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Move;
import dev.surmise.timed.internal.genome.Piece;
import dev.surmise.timed.internal.genome.Span;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.observation.Stimulus;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The tests that cover a hypothesis: each edge and ignored input, as early and as late as its location allows, and both
 * sides of each guard boundary. Each goes on until it has shown where it led, and which clocks it reset.
 */
final class Coverage {
    /** What needs zones is dear, and in a young hypothesis mostly spurious, so it comes last. */
    private static final double LAST = 1e9;

    /** A guard that rests on fewer observations is doubted before anything else. */
    private static final double FEW_USES = 10;

    private final Genome genome;
    private final Pace pace;
    private final Access access;
    private final Separation separation;
    private final Evidence evidence;
    private final Gaps gaps;
    private final List<Goal> goals = new ArrayList<>();

    /** Something to test, and how often the observations have already been there. */
    record Goal(int location, double evidence, Supplier<List<List<Stimulus>>> tests) {}

    Coverage(Genome genome, Pace pace, Access access, Separation separation, Evidence evidence) {
        this.genome = genome;
        this.pace = pace;
        this.access = access;
        this.separation = separation;
        this.evidence = evidence;
        gaps = new Gaps(genome, pace);
        goals.addAll(new FirstLooks(genome, pace, access, evidence).goals());
        for (int location : genome.reachable()) {
            coverTimeouts(location);
            for (int input = 0; input < genome.inputs(); input++) {
                coverInput(location, input);
            }
        }
    }

    List<Goal> goals() {
        return goals;
    }

    /** How many goals had no test, once all have been asked for theirs. Those that no run can reach do not count. */
    int untested() {
        return gaps.untested();
    }

    private void coverTimeouts(int location) {

        IntStream.range(State.NO_TIMEOUT, genome.location(location).timeoutCount())
                .forEach(timeout -> add(
                        location,
                        evidence.timeouts(location, timeout),
                        access.to(location).stream()
                                .filter(walk -> walk.state().nextTimeout() == timeout
                                        && (timeout == State.NO_TIMEOUT || walk.untilTimeout() <= pace.horizon()))
                                .map(walk -> new Gaps.Approach(walk, pace.awaitTimeout(walk)))
                                .findFirst(),
                        () -> timeout == State.NO_TIMEOUT ? Optional.empty() : gaps.toTimeout(location, timeout),
                        this::identify));
    }

    private void coverInput(int location, int input) {
        for (Piece piece : genome.location(location).rule(input).pieces()) {
            add(
                    location,
                    evidence.uses(location, input, use -> holds(piece, use.state(), use.delay())),
                    sampled(location, input, piece, walk -> LongStream.of(pace.samples(walk))),
                    () -> gaps.toInput(location, input, piece.guard()),
                    this::identify);
            for (Span span : piece.guard()) {
                reproduce(location, input, piece, span.clock());
                if (span.from() > 0) {
                    coverBoundary(location, input, piece, span.clock(), span.from(), -1);
                }
                if (span.to() != Span.FOREVER) {
                    coverBoundary(location, input, piece, span.clock(), span.to() - 1, 1);
                }
            }
        }
        access.to(location).stream().findFirst().ifPresent(walk -> {
            long latest = pace.latest(walk);
            goals.add(new Goal(
                    location,
                    1 + evidence.uses(location, input, use -> use.delay() > latest / 2),
                    () -> identify(new Gaps.Approach(walk, Stimulus.input(latest, input)))));
        });
    }

    /**
     * Gives the input at a clock value that a guard rests on, but on the plainest way there. A guard that stands in for a
     * missing location then falls at once, and not only after its boundary has been chased all the way.
     */
    private void reproduce(int location, int input, Piece piece, int clock) {
        List<Evidence.Use> uses = evidence.usesOf(location, input).stream()
                .filter(use -> holds(piece, use.state(), use.delay()))
                .toList();
        if (!uses.isEmpty()) {
            Evidence.Use first = uses.get(uses.size() - 1);
            long value = first.state().value(clock) + first.delay();
            sampled(
                            location,
                            input,
                            piece,
                            walk -> LongStream.of(value - walk.state().value(clock)))
                    .ifPresent(approach -> goals.add(
                            new Goal(location, (uses.size() - FEW_USES) / (2 * FEW_USES), () -> identify(approach))));
        }
    }

    /** Gives the input at the last value inside a piece, and tells the result from what the value outside would give. */
    private void coverBoundary(int location, int input, Piece piece, int clock, long value, int outwards) {
        add(
                location,
                0.3 + 2.0 * evidence.uses(location, input, use -> use.state().value(clock) + use.delay() == value),
                sampled(
                        location,
                        input,
                        piece,
                        walk -> LongStream.of(value - walk.state().value(clock))),
                () -> gaps.toInput(
                        location,
                        input,
                        Stream.concat(piece.guard().stream(), Stream.of(new Span(clock, value, value + 1)))
                                .toList()),
                approach -> {
                    Walk walk = approach.walk();
                    long[] starts = new long[genome.clocks()];
                    walk.state().storeStarts(starts, 0);
                    starts[clock] -= outwards;
                    Move across = genome.location(location)
                            .rule(input)
                            .at(walk.state().now() + approach.step().delay(), starts);
                    return separation.identify(walk.then(approach.step()), List.of(walk.then(approach.step(), across)));
                });
    }

    private Optional<Gaps.Approach> sampled(int location, int input, Piece piece, Function<Walk, LongStream> delays) {
        return access.to(location).stream()
                .flatMap(walk -> delays.apply(walk)
                        .filter(delay -> delay >= 0 && delay <= pace.latest(walk) && holds(piece, walk.state(), delay))
                        .mapToObj(delay -> new Gaps.Approach(walk, Stimulus.input(delay, input))))
                .findFirst();
    }

    private void add(
            int location,
            double known,
            Optional<Gaps.Approach> sampled,
            Supplier<Optional<Gaps.Approach>> exact,
            Function<Gaps.Approach, List<List<Stimulus>>> tests) {
        goals.add(new Goal(
                location,
                sampled.isPresent() ? known : LAST,
                () -> sampled.or(exact).map(tests).orElse(List.of())));
    }

    private static boolean holds(Piece piece, State state, long delay) {
        return piece.holds(clock -> state.value(clock) + delay);
    }

    private List<List<Stimulus>> identify(Gaps.Approach approach) {
        Walk before = approach.walk();
        Stimulus step = approach.step();
        Walk after = before.then(step);
        List<Walk> rivals = new ArrayList<>();
        int all = (1 << genome.clocks()) - 1;
        for (int location = 0; location < genome.size(); location++) {
            if (location != after.location() && !access.to(location).isEmpty()) {
                rivals.add(after.elsewhere(new Move(Burst.EMPTY, all, location)));
            }
        }
        State state = before.state();
        if (step.hasInput() || before.untilTimeout() <= step.delay()) {
            Move move = step.hasInput()
                    ? state.moveOn(step.input(), state.now() + step.delay())
                    : state.here().timeout(state.nextTimeout()).move();
            IntStream.range(0, genome.clocks())
                    .forEach(clock -> rivals.add(before.then(step, move.withReset(clock, !move.resets(clock)))));
        }
        return separation.identify(after, rivals);
    }
}
