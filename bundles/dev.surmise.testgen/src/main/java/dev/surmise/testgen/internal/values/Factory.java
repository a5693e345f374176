package dev.surmise.testgen.internal.values;

import static dev.surmise.core.Lot.pick;

import dev.surmise.api.InputGenerator;
import dev.surmise.testgen.internal.coverage.Goals;
import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Makes a random expression of a wanted type. */
public final class Factory {
    private static final int DEEPEST = 4;
    private static final int MOST_STUBBED = 6;
    private static final List<JavaType> SIMPLE = Stream.of(
                    String.class, Integer.class, Double.class, Long.class, Boolean.class, Character.class)
            .map(JavaType::of)
            .toList();
    private static final List<Class<?>> SOME_CLASSES =
            List.of(String.class, Integer.class, int.class, Object.class, Number.class, int[].class);

    private final Catalog catalog;
    private final Random random;
    private final Numbers numbers;
    private final Words words;
    private final Structures structures;
    private final List<JavaType> usualTypes;
    private final Weights<Operation> producers =
            new Weights<>(operation -> 1.0 / (1 + operation.parameters().size()));
    /** Those that have hung or filled the memory get small numbers only. */
    private final Map<Operation, Boolean> tamed = new HashMap<>();

    public Factory(Catalog catalog, Goals goals, List<InputGenerator<?>> generators, Random random) {
        this.catalog = catalog;
        this.random = random;
        numbers = new Numbers(random, goals.numbers());
        words = new Words(random, numbers, goals.strings());
        structures = new Structures(generators, random, numbers, words);
        usualTypes = catalog.targets().stream()
                .flatMap(operation -> operation.parameters().stream())
                .filter(type -> !type.raw().isPrimitive() && type.raw() != Object.class)
                .toList();
    }

    public Numbers numbers() {
        return numbers;
    }

    public Words words() {
        return words;
    }

    public Structures structures() {
        return structures;
    }

    public void tame(Operation operation) {
        tamed.put(operation, true);
    }

    /** Notes that an argument could not be made that way. */
    public void blame(Operation producer) {
        producers.blame(producer);
    }

    /** Notes that a test has covered something new. */
    public void reward(TestCase test) {
        Set<Operation> once = new HashSet<>();
        test.visit(value -> {
            structures.reward(value);
            if (value instanceof Value.Call call && once.add(call.operation())) {
                producers.reward(call.operation());
            }
        });
    }

    public Value.Call call(Operation operation, Site site, int depth) {
        return complete(operation, new ArrayList<>(), site, depth);
    }

    public Value.Call callOn(Value receiver, Operation method, Site site) {
        return complete(method, new ArrayList<>(List.of(receiver)), site, 0);
    }

    private Value.Call complete(Operation operation, List<Value> arguments, Site site, int depth) {
        for (int i = arguments.size(); i < operation.parameters().size(); i++) {
            arguments.add(argument(operation, i, arguments, site, depth));
        }
        return new Value.Call(operation, arguments);
    }

    private Value argument(Operation operation, int index, List<Value> before, Site site, int depth) {
        JavaType type = operation.parameters().get(index);
        if (type.raw().isPrimitive() && isTamed(operation)) {
            return new Value.Literal(type, numbers.small(type.boxed()));
        } else if (index > 0
                && random.nextInt(8) == 0
                && operation.parameters().get(random.nextInt(index)).equals(type)) {
            return before.get(operation.parameters().indexOf(type));
        }
        // A null deep down only makes the making fail.
        boolean receiver = index == 0 && operation.hasReceiver();
        return receiver || (depth > 0 && random.nextInt(4) > 0) ? notNull(type, site, depth) : value(type, site, depth);
    }

    boolean isTamed(Operation operation) {
        return tamed.computeIfAbsent(operation, it -> Jdk.takesCapacity(it.member()));
    }

    Value value(JavaType type, Site site, int depth) {
        return !type.raw().isPrimitive() && random.nextInt(14) == 0
                ? new Value.Null(exact(type))
                : notNull(type, site, depth);
    }

    /** It is null after all if there is no way to make the type. */
    Value notNull(JavaType wanted, Site site, int depth) {
        JavaType type = exact(wanted);
        boolean scalar = type.raw().isPrimitive() || type.raw() == String.class || type.isBox();
        if (site.step() > 0 && random.nextInt(scalar ? 20 : 2) == 0) {
            List<Value> results = site.results(type);
            if (!results.isEmpty()) {
                return pick(random, results);
            }
        }
        if (scalar) {
            return scalar(type, site);
        } else if (type.raw().isArray()) {
            return array(type, site, depth);
        } else if (type.raw().isEnum() && type.raw().getFields().length > 0) {
            return constant(type);
        } else if (type.raw() == Class.class) {
            return someClass(type);
        }
        return Jdk.has(type.raw()) ? ofJdkType(type, site, depth) : made(type, site, depth);
    }

    private Value scalar(JavaType type, Site site) {
        Class<?> boxed = type.boxed();
        if (random.nextInt(4) == 0) {
            List<Value.Literal> literals = site.literals(boxed);
            if (!literals.isEmpty()) {
                return new Value.Literal(type, pick(random, literals).constant());
            }
        }
        return structures
                .fresh(boxed, site)
                .orElseGet(() -> new Value.Literal(type, boxed == String.class ? words.fresh() : numbers.fresh(boxed)));
    }

    private Value array(JavaType type, Site site, int depth) {
        if (!type.arguments().stream()
                .allMatch(argument ->
                        argument.variance() == JavaType.Variance.EXTENDS && argument.raw() == Object.class)) {
            // Java cannot make such an array without a warning.
            return new Value.Null(type);
        } else if (type.raw() == byte[].class && random.nextInt(3) > 0) {
            return made(type, site, depth);
        }
        return structures.fresh(type.raw(), site).orElseGet(() -> group(type, site, depth));
    }

    private Value group(JavaType type, Site site, int depth) {
        Value.Group empty = new Value.Group(type, List.of());
        int size = depth > DEEPEST ? 0 : random.nextInt(4) == 0 ? random.nextInt(5) : site.shape();
        List<Value> parts = new ArrayList<>();
        for (int i = 0; i < size * (empty.isMap() ? 2 : 1); i++) {
            parts.add(
                    random.nextInt(3) == 0
                            ? value(empty.partType(i), site, depth + 1)
                            : notNull(empty.partType(i), site, depth + 1));
        }
        return empty.withParts(parts);
    }

    /** As a field, since getting the constant itself would run the enum's initialiser here. */
    private Value constant(JavaType type) {
        List<Field> constants = Stream.of(type.raw().getFields())
                .filter(Field::isEnumConstant)
                .sorted(Comparator.comparing(Field::getName))
                .toList();
        return constants.isEmpty()
                ? new Value.Null(type)
                : new Value.Call(Operation.of(pick(random, constants), Map.of()), List.of());
    }

    private Value someClass(JavaType type) {
        JavaType argument = type.arguments().get(0);
        boolean any = argument.raw() == Object.class && argument.variance() != JavaType.Variance.EXACT;
        Class<?> chosen = any ? pick(random, SOME_CLASSES) : argument.raw();
        JavaType named = new JavaType(JavaType.of(chosen).boxed(), List.of(), JavaType.Variance.EXACT);
        return new Value.Literal(new JavaType(Class.class, List.of(named), JavaType.Variance.EXACT), chosen);
    }

    private Value ofJdkType(JavaType type, Site site, int depth) {
        Optional<JavaType> collection = Jdk.collection(type);
        if (collection.isPresent()) {
            boolean own = random.nextInt(6) == 0
                    && depth < 2
                    && catalog.producers(type).stream().anyMatch(catalog::isOwn);
            return own ? made(type, site, depth) : group(collection.get(), site, depth);
        } else if (type.raw() == Object.class && !usualTypes.isEmpty() && depth < 2 && random.nextInt(3) == 0) {
            return notNull(pick(random, usualTypes), site, depth + 1);
        }
        List<JavaType> simple = SIMPLE.stream().filter(type::accepts).toList();
        if (!simple.isEmpty() && (type.raw() == Object.class || random.nextInt(5) > 0)) {
            return scalar(random.nextInt(3) > 0 ? simple.get(0) : pick(random, simple), site);
        }
        return made(type, site, depth);
    }

    private Value made(JavaType type, Site site, int depth) {
        List<Operation> ways = catalog.producers(type);
        if (depth <= DEEPEST && (ways.isEmpty() || random.nextInt(5) == 0) && canStub(type.raw())) {
            return stub(type, site, depth);
        }
        return producers
                .choose(ways, way -> depth < DEEPEST - 1 || (depth <= DEEPEST + 1 && !way.needs(type.raw())), random)
                .<Value>map(way -> call(way, site, depth + 1))
                .orElseGet(() -> new Value.Null(type));
    }

    static boolean canStub(Class<?> type) {
        return type.isInterface()
                && !type.isSealed()
                && !type.isAnnotation()
                && type != CharSequence.class
                && STUBBABLE.get(type);
    }

    private static final ClassValue<Boolean> STUBBABLE = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            List<Method> methods = Value.Stub.methods(type);
            return methods.size() <= MOST_STUBBED
                    && methods.stream().allMatch(method -> method.getTypeParameters().length == 0);
        }
    };

    private Value stub(JavaType wanted, Site site, int depth) {
        JavaType type = wanted.concrete();
        List<Value> answers = new ArrayList<>();
        for (JavaType answer : answers(type)) {
            answers.add(catalog.access().allows(answer) ? value(answer, site, depth + 2) : new Value.Null(answer));
        }
        return new Value.Stub(type, answers);
    }

    static List<JavaType> answers(JavaType stub) {
        Map<TypeVariable<?>, JavaType> bindings = stub.bindings();
        return Value.Stub.answering(stub.raw()).stream()
                .map(method -> JavaType.of(method.getGenericReturnType(), bindings))
                .toList();
    }

    private static JavaType exact(JavaType type) {
        return type.with(JavaType.Variance.EXACT);
    }
}
