package dev.surmise.contracts.internal.exploring;

import static dev.surmise.core.Lot.pick;

import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.values.Numbers;
import java.lang.reflect.Member;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A few words, small numbers and the usual orders, so that keys meet again and indexes fit. */
final class PlainValues {
    private static final JavaType ORDER =
            new JavaType(Comparator.class, List.of(JavaType.STRING), JavaType.Variance.EXACT);
    private static final List<Value> ORDERS = orders();

    private static final int LONG_ONE_IN = 60;
    private static final int MOST_ELEMENTS = 300;
    private static final int MOST_CHARACTERS = 1200;

    private final Random random;
    private int words = 1;
    private int latest;
    private boolean sparse;

    PlainValues(Random random) {
        this.random = random;
    }

    /** How many different words there are from now on. */
    void limit(int count) {
        words = count;
        sparse = random.nextInt(5) == 0;
    }

    /**
     * @param size what a number is near
     * @param wordy whether a word will do for a string, which may else need a syntax
     * @param generated is asked only for a type that has no plain values, since it takes far longer
     */
    Value of(JavaType type, int size, boolean wordy, Supplier<Value> generated) {
        if (type.boxed() == Integer.class || type.boxed() == Long.class) {
            latest = number(size);
            return new Value.Literal(type.with(JavaType.Variance.EXACT), Numbers.as(type.boxed(), latest));
        } else if (type.accepts(JavaType.STRING) && (type.raw() != String.class || wordy)) {
            String word = Integer.toString(10 + random.nextInt(words), Character.MAX_RADIX);
            return new Value.Literal(JavaType.STRING, random.nextInt(8) == 0 ? word.toUpperCase(Locale.ROOT) : word);
        } else if (type.raw() == Comparator.class && type.accepts(ORDER) && random.nextInt(8) > 0) {
            return pick(random, ORDERS);
        }
        Value value = generated.get();
        if (random.nextInt(LONG_ONE_IN) == 0) {
            return lengthened(value);
        } else if (value instanceof Value.Group group && !group.type().raw().isArray()) {
            return group.withParts(IntStream.range(0, group.parts().size())
                    .mapToObj(i -> of(
                            group.partType(i), size, wordy, () -> group.parts().get(i)))
                    .toList());
        }
        return value;
    }

    /** A list, a set or a map. Their copies look alike, but equals tells them apart. */
    Value emptyCollection() {
        Class<?> kind = pick(random, List.of(ArrayList.class, LinkedHashSet.class, LinkedHashMap.class));
        List<JavaType> arguments = Collections.nCopies(kind.getTypeParameters().length, JavaType.STRING);
        return new Value.Group(new JavaType(kind, arguments, JavaType.Variance.EXACT), List.of());
    }

    /** In some walks numbers come in close pairs with gaps between them, as the ends of ranges do. */
    private int number(int size) {
        if (sparse) {
            return random.nextBoolean() ? latest + random.nextInt(3) : random.nextInt(10 * size);
        }
        return random.nextInt(16) == 0
                ? -1
                : random.nextInt(1 + (random.nextBoolean() ? size : 1 + random.nextInt(size)));
    }

    /** Code often has a limit far above the sizes that are usual in a test. */
    private Value lengthened(Value value) {
        if (value instanceof Value.Group group
                && !group.parts().isEmpty()
                && group.parts().stream().allMatch(it -> it.parts().isEmpty())) {
            int length = 2 * random.nextInt(1, MOST_ELEMENTS / 2);
            int usual = words;
            words = length;
            Value longer = group.withParts(IntStream.range(0, length)
                    .mapToObj(i -> random.nextBoolean()
                                    || group.partType(i).raw().isPrimitive()
                            ? group.parts().get(i % group.parts().size())
                            : of(
                                    group.partType(i),
                                    length,
                                    true,
                                    () -> group.parts().get(i % group.parts().size())))
                    .toList());
            words = usual;
            return longer;
        } else if (value instanceof Value.Literal literal
                && literal.constant() instanceof String text
                && !text.isEmpty()) {
            return new Value.Literal(literal.type(), text.repeat(1 + random.nextInt(MOST_CHARACTERS) / text.length()));
        }
        return value;
    }

    /** One that runs backwards, one that takes unequal keys for the same, and one that takes null. */
    private static List<Value> orders() {
        try {
            Value caseless = call(String.class.getField("CASE_INSENSITIVE_ORDER"));
            return List.of(
                    call(Collections.class.getMethod("reverseOrder")),
                    caseless,
                    call(Comparator.class.getMethod("nullsFirst", Comparator.class), caseless));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Value call(Member member, Value... arguments) {
        return new Value.Call(
                new Operation(member, Collections.nCopies(arguments.length, ORDER), ORDER), List.of(arguments));
    }
}
