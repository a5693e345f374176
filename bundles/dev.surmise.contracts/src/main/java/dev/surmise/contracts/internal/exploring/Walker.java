package dev.surmise.contracts.internal.exploring;

import static dev.surmise.core.Lot.pick;

import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Makes tests that take one object through many states, with the test generator's values. Each walk has its own mix of
 * methods and its own few words and numbers (swarm testing, Groce et al., ISSTA 2012), so that keys meet again and
 * indexes fit.
 */
public final class Walker {
    private static final int[] LENGTHS = {0, 1, 1, 2, 3, 4, 6, 6, 9, 9, 14, 14, 20, 30, 45};
    private static final int LONGEST = 260;
    private static final int LONGEST_TWIN = 20;

    private final Repertoire repertoire;
    private final Moves moves;
    private final Random random;

    public Walker(Repertoire repertoire, Moves moves) {
        this.repertoire = repertoire;
        this.moves = moves;
        random = moves.random();
    }

    public Moves moves() {
        return moves;
    }

    public Random random() {
        return random;
    }

    /** One that ends with a call of an operation, and may have some more of them. It is empty if none could be made. */
    public TestCase towards(Operation goal) {
        moves.begin();
        List<Operation> growers = moves.growers();
        if (!goal.hasReceiver()) {
            return new TestCase(moves.call(goal).stream().toList());
        }
        int length = moves.changers().isEmpty() && !goal.result().equals(repertoire.declared())
                ? 0
                : random.nextInt(60) == 0 ? random.nextInt(LONGEST) : LENGTHS[random.nextInt(LENGTHS.length)];
        moves.limit(1 + random.nextInt(2 + 2 * length));
        List<Value.Call> steps = new ArrayList<>(moves.start(goal).stream().toList());
        List<Operation> mix = mix();
        double often = Math.min(0.5, 6.0 / (1 + length)) * random.nextDouble() * 1.5;
        double growth = growers.isEmpty() ? 0 : Math.min(1, random.nextDouble() * 1.3);
        Operation grower = growers.isEmpty() ? goal : pick(random, growers);
        // Half of the walks stop growing, so that what has grown shrinks again.
        int turn = random.nextBoolean() ? length : random.nextInt(1 + length);
        int receiver = 0;
        for (int i = 0; i <= length && !steps.isEmpty(); i++) {
            Operation next = i == length || random.nextDouble() < often || mix.isEmpty()
                    ? goal
                    : i < turn && random.nextDouble() < growth ? grower : pick(random, mix);
            Optional<Value.Call> step = moves.callOn(steps.get(receiver).type(), receiver, next, i + 1);
            step.ifPresent(steps::add);
            receiver = step.isPresent() && next.result().equals(repertoire.declared()) && random.nextBoolean()
                    ? steps.size() - 1
                    : receiver;
        }
        TestCase walk = new TestCase(steps);
        return walk.length() > 1
                        && length <= LONGEST_TWIN
                        && walk.last().operation().equals(goal)
                ? withTwin(walk)
                : walk;
    }

    /**
     * Now and then the last call gets an object with the receiver's own history, or all but its end. No other argument
     * is likely to be equal to a receiver that has grown, or nearly so.
     */
    private TestCase withTwin(TestCase walk) {
        Value.Call last = walk.last();
        List<Integer> places = IntStream.range(1, last.parts().size())
                .filter(i -> takesPeer(last.operation(), i))
                .boxed()
                .toList();
        if (places.isEmpty() || !(last.parts().get(0) instanceof Value.Result receiver) || random.nextInt(3) > 0) {
            return walk;
        }
        TestCase history = walk.first(walk.length() - 1);
        boolean nearly = receiver.step() < history.length() - 1 && random.nextBoolean();
        List<Value.Call> steps = new ArrayList<>(history.then(nearly ? history.first(history.length() - 1) : history)
                .steps());
        Value twin = new Value.Result(receiver.type(), history.length() + receiver.step());
        steps.add((Value.Call) last.withPart(pick(random, places), twin));
        return new TestCase(steps);
    }

    /** Where any object will do, it is mostly an element that is meant. */
    private boolean takesPeer(Operation method, int index) {
        JavaType parameter = method.parameters().get(index);
        return parameter.accepts(repertoire.declared())
                && (parameter.raw() != Object.class || method.name().equals("equals"));
    }

    /** With other arguments in one or two steps, most likely the last. */
    public TestCase vary(TestCase test) {
        TestCase varied = test;
        do {
            int step = random.nextInt(3) > 0 ? test.length() - 1 : random.nextInt(test.length());
            Value.Call call = varied.steps().get(step);
            if (!call.parts().isEmpty()) {
                varied = varied.with(step, moves.vary(varied, step).orElse(call));
            }
        } while (random.nextInt(3) == 0);
        return varied.steps().stream().anyMatch(moves::isBanned) ? TestCase.EMPTY : varied;
    }

    /** Mostly of the methods that change an object. */
    private List<Operation> mix() {
        List<Operation> mix = new ArrayList<>();
        List<Operation> changers = moves.changers();
        for (int left = changers.isEmpty() ? 0 : 1 + random.nextInt(4); left > 0; left--) {
            mix.add(pick(random, random.nextInt(8) == 0 ? repertoire.methods() : changers));
        }
        return mix;
    }
}
