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

/** Makes the single calls of a walk, from plain values and the test generator's. */
public final class Moves {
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

    public Moves(Repertoire repertoire, Catalog catalog, Workshop workshop) {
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

    /** Tells it the methods that change an object, and those that make it larger. */
    void favour(List<Operation> changing, List<Operation> growing) {
        changers = changing;
        growers = growing;
    }

    List<Operation> changers() {
        return changers;
    }

    public List<Operation> growers() {
        return growers;
    }

    Random random() {
        return random;
    }

    /** Starts anew with some number of words. */
    public void begin(int words) {
        recent.clear();
        selves = 0;
        plain.limit(words);
        plainness = 0.9;
    }

    /** Starts anew with a few words, and now and then with mostly generated values. */
    void begin() {
        begin(2 + random.nextInt(6));
        plainness = random.nextInt(5) == 0 ? random.nextDouble() / 2 : 0.95;
    }

    /** How many different words there are from now on. */
    void limit(int words) {
        plain.limit(words);
    }

    /** The call with another argument, if that may be made. */
    Optional<Value.Call> vary(TestCase test, int step) {
        Site site = new Site(test, step, 1 + random.nextInt(4), 0);
        return Optional.of(variation.arguments(test.steps().get(step), site, 0)).filter(this::isFit);
    }

    boolean isBanned(Value.Call call) {
        return banned.contains(call.operation());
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

    /** A call of a constructor or a static method. */
    Optional<Value.Call> call(Operation operation) {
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

    private boolean isFit(Value value) {
        return repertoire.permits(value) && !(value instanceof Value.Call call && isBanned(call));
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
