package dev.surmise.contracts.internal.exploring;

import static dev.surmise.core.Lot.pick;

import dev.surmise.testgen.internal.child.Workshop;
import dev.surmise.testgen.internal.inputs.Generators;
import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.search.FastRandom;
import dev.surmise.testgen.internal.values.Catalog;
import dev.surmise.testgen.internal.values.Factory;
import dev.surmise.testgen.internal.values.Site;
import dev.surmise.testgen.internal.values.Variation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes tests that take one object through many states, with the test generator's values. Each walk has its own mix of
 * methods and its own few words and numbers (swarm testing, Groce et al., ISSTA 2012), so that keys meet again and
 * indexes fit.
 */
public final class Walker {
    private static final int[] LENGTHS = {0, 1, 1, 2, 3, 4, 6, 6, 9, 9, 14, 14, 20, 30, 45};
    private static final int LONGEST = 260;
    private static final int TRIES = 8;
    private static final int MOST_SELVES = 2;

    private final Repertoire repertoire;
    private final Random random;
    private final Factory factory;
    private final Variation variation;
    private final PlainValues plain;
    private final Set<Operation> struck = new HashSet<>();
    private final Set<Operation> banned = new HashSet<>();
    private final List<Value.Call> recent = new ArrayList<>();
    private List<Operation> changers;
    private List<Operation> growers = List.of();

    private double plainness;
    private int selves;

    public Walker(Repertoire repertoire, Catalog catalog, Workshop workshop) {
        this.repertoire = repertoire;
        random = new FastRandom(workshop.task().seed());
        factory = new Factory(
                catalog,
                workshop.subject().goals(),
                Generators.all(workshop.subject(), workshop.task(), note -> {}),
                random);
        variation = new Variation(factory, random);
        plain = new PlainValues(random);
        changers = repertoire.methods();
        workshop.warnOfHazards(operation -> {
            factory.tame(operation);
            if (!struck.add(operation)) {
                banned.add(operation);
            }
        });
    }

    /** From now on, walks are made of the methods that change an object, and most of all of those that make it larger. */
    void favour(List<Operation> changing, List<Operation> growing) {
        changers = changing;
        growers = growing;
    }

    public List<Operation> growers() {
        return growers;
    }

    public Random random() {
        return random;
    }

    /** One that ends with a call of an operation, and may have some more of them. It is empty if none could be made. */
    public TestCase towards(Operation goal) {
        begin();
        if (!goal.hasReceiver()) {
            return new TestCase(call(goal).stream().toList());
        }
        int length = changers.isEmpty() && !goal.result().equals(repertoire.declared())
                ? 0
                : random.nextInt(60) == 0 ? random.nextInt(LONGEST) : LENGTHS[random.nextInt(LENGTHS.length)];
        plain.limit(1 + random.nextInt(2 + 2 * length));
        List<Value.Call> steps = new ArrayList<>(start(goal).stream().toList());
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
            Optional<Value.Call> step = callOn(steps.get(receiver).type(), receiver, next, i + 1);
            step.ifPresent(steps::add);
            receiver = step.isPresent() && next.result().equals(repertoire.declared()) && random.nextBoolean()
                    ? steps.size() - 1
                    : receiver;
        }
        return new TestCase(steps);
    }

    /** With other arguments in one or two steps, most likely the last. */
    public TestCase vary(TestCase test) {
        TestCase varied = test;
        do {
            int step = random.nextInt(3) > 0 ? test.length() - 1 : random.nextInt(test.length());
            Value.Call call = varied.steps().get(step);
            if (!call.parts().isEmpty()) {
                Value.Call other = variation.arguments(call, new Site(varied, step, 1 + random.nextInt(4), 0), 0);
                varied = isFit(other) ? varied.with(step, other) : varied;
            }
        } while (random.nextInt(3) == 0);
        return varied.steps().stream().anyMatch(step -> banned.contains(step.operation())) ? TestCase.EMPTY : varied;
    }

    /** Starts anew with some number of words. */
    public void begin(int words) {
        recent.clear();
        selves = 0;
        plain.limit(words);
        plainness = 0.9;
    }

    private void begin() {
        begin(2 + random.nextInt(6));
        plainness = random.nextInt(5) == 0 ? random.nextDouble() / 2 : 0.95;
    }

    /** A call that makes an object for a method. */
    public Optional<Value.Call> start(Operation method) {
        for (int i = 0; i < TRIES; i++) {
            Optional<Value.Call> made = repertoire.starts().isEmpty()
                    ? guarded(() -> factory.call(method, site(0), 0))
                            .map(it -> it.parts().get(0))
                            .filter(Value.Call.class::isInstance)
                            .map(Value.Call.class::cast)
                    : call(Stream.of(pick(random, repertoire.starts()), pick(random, repertoire.starts()))
                            .min(Comparator.comparingInt(it -> changers.isEmpty() || growers.isEmpty()
                                    ? 0
                                    : it.parameters().size()))
                            .orElseThrow());
            if (made.filter(this::isFit).isPresent()) {
                return made;
            }
        }
        return Optional.empty();
    }

    /** A call on the result of a step. Its indexes are near a size. */
    public Optional<Value.Call> callOn(JavaType type, int receiver, Operation method, int size) {
        Value object = new Value.Result(type, receiver);
        for (int i = 0; i < TRIES && !banned.contains(method); i++) {
            Optional<Value.Call> made = guarded(() -> callOn(object, method, size));
            if (made.filter(it -> it.parts().stream().allMatch(this::isFit)).isPresent()) {
                return remember(made);
            }
        }
        return Optional.empty();
    }

    /** The generator's values take far longer to make than plain ones, so they are made only if one is wanted. */
    private Value.Call callOn(Value receiver, Operation method, int size) {
        List<Value> generated = new ArrayList<>();
        List<Value> parts = new ArrayList<>(List.of(receiver));
        for (JavaType type : method.parameters().subList(1, method.parameters().size())) {
            Optional<Value> peer = peer(receiver, method, type);
            parts.add(
                    peer.isPresent()
                            ? peer.get()
                            : argument(type, size, () -> {
                                if (generated.isEmpty()) {
                                    generated.addAll(factory.callOn(receiver, method, site(0))
                                            .parts());
                                }
                                return generated.get(parts.size());
                            }));
        }
        return new Value.Call(method, parts);
    }

    /** Now and then an object gets itself as an argument. What it is compared with is mostly of its own class. */
    private Optional<Value> peer(Value receiver, Operation method, JavaType parameter) {
        // A list that is added to itself doubles, and the JDK's code is not metered.
        if (random.nextInt(16) == 0 && selves < MOST_SELVES && parameter.accepts(receiver.type())) {
            selves++;
            return Optional.of(receiver);
        }
        if (!method.member().getName().equals("equals") || parameter.raw() != Object.class || random.nextInt(4) == 0) {
            return Optional.empty();
        }
        return random.nextInt(6) == 0
                ? Optional.of(plain.emptyCollection())
                : start(method).map(it -> it);
    }

    private Optional<Value.Call> call(Operation operation) {
        boolean builds = repertoire.starts().contains(operation) && !growers.isEmpty();
        for (int i = 0; i < TRIES && !banned.contains(operation); i++) {
            Optional<Value.Call> made = guarded(() -> factory.call(operation, site(0), 0))
                    .map(it -> builds || random.nextInt(4) == 0 ? plain(it, 2 + random.nextInt(12)) : it)
                    .filter(this::isFit);
            if (made.isPresent()) {
                return remember(made);
            }
        }
        return Optional.empty();
    }

    private Optional<Value.Call> remember(Optional<Value.Call> call) {
        if (recent.size() > 2) {
            recent.remove(0);
        }
        call.ifPresent(recent::add);
        return call;
    }

    private Site site(int step) {
        return new Site(new TestCase(recent), step, 1 + random.nextInt(5), 0);
    }

    private Value.Call plain(Value.Call call, int size) {
        return call.withParts(IntStream.range(0, call.parts().size())
                .mapToObj(i -> argument(
                        call.operation().parameters().get(i),
                        size,
                        () -> call.parts().get(i)))
                .toList());
    }

    private Value argument(JavaType type, int size, Supplier<Value> generated) {
        boolean wordy =
                !growers.isEmpty() || changers.size() == repertoire.methods().size();
        return random.nextDouble() < plainness ? plain.of(type, size, wordy, generated) : generated.get();
    }

    private List<Operation> mix() {
        List<Operation> mix = new ArrayList<>();
        for (int left = changers.isEmpty() ? 0 : 1 + random.nextInt(4); left > 0; left--) {
            mix.add(pick(random, random.nextInt(8) == 0 ? repertoire.methods() : changers));
        }
        return mix;
    }

    private boolean isFit(Value value) {
        return repertoire.permits(value) && !(value instanceof Value.Call call && banned.contains(call.operation()));
    }

    /** A type on the way may name an optional dependency that is not there. */
    private static Optional<Value.Call> guarded(Supplier<Value.Call> making) {
        try {
            return Optional.of(making.get());
        } catch (TypeNotPresentException | NoClassDefFoundError e) {
            return Optional.empty();
        }
    }
}
