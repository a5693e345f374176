package dev.surmise.benchmarks.contracts;

import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the arguments of one sequence of calls. Elements are strings. */
final class Arguments {
    private static final List<Comparator<String>> ORDERS = List.of(
            Comparator.naturalOrder(),
            Comparator.reverseOrder(),
            String.CASE_INSENSITIVE_ORDER,
            Comparator.nullsFirst(Comparator.naturalOrder()));

    private final Random random;
    private final Words words;
    private final Map<Class<?>, Supplier<@Nullable Object>> makers = new HashMap<>();
    private Numbers numbers;

    Arguments(Random random, Words words) {
        this.random = random;
        this.words = words;
        numbers = new Numbers(random, -1);
        addValues();
        addContainers();
        addFunctions();
    }

    boolean canMake(List<Class<?>> types) {
        return types.stream().allMatch(type -> makers.containsKey(boxed(type)));
    }

    /** @param size of the receiver, or -1 if it has none */
    List<@Nullable Object> make(List<Class<?>> types, int size) {
        numbers = new Numbers(random, size);
        List<@Nullable Object> values = new ArrayList<>();
        for (Class<?> type : types) {
            boolean isNull = !type.isPrimitive() && random.nextInt(20) == 0;
            values.add(
                    isNull
                            ? null
                            : Objects.requireNonNull(makers.get(boxed(type))).get());
        }
        return values;
    }

    private static Class<?> boxed(Class<?> type) {
        return MethodType.methodType(type).wrap().returnType();
    }

    private void addValues() {
        makers.put(Boolean.class, random::nextBoolean);
        makers.put(Byte.class, () -> (byte) numbers.whole(Byte.SIZE));
        makers.put(Short.class, () -> (short) numbers.whole(Short.SIZE));
        makers.put(Character.class, () -> (char) numbers.whole(Character.SIZE));
        makers.put(Integer.class, () -> (int) numbers.whole(Integer.SIZE));
        makers.put(Long.class, () -> numbers.whole(Long.SIZE));
        makers.put(Float.class, () -> (float) numbers.real());
        makers.put(Double.class, () -> numbers.real());
        makers.put(String.class, words::next);
        // Empty containers are what equals() may accept.
        makers.put(Object.class, () -> switch (random.nextInt(20)) {
            case 0 -> Integer.valueOf(random.nextInt(3));
            case 1 -> list();
            case 2 -> fill(new LinkedHashMap<>(), list());
            default -> words.next();
        });
    }

    private void addContainers() {
        makers.put(Collection.class, this::list);
        makers.put(List.class, this::list);
        makers.put(SortedSet.class, () -> new TreeSet<>(withoutNull()));
        makers.put(PriorityQueue.class, () -> new PriorityQueue<>(withoutNull()));
        makers.put(Map.class, () -> fill(new LinkedHashMap<>(), list()));
        makers.put(SortedMap.class, () -> fill(new TreeMap<>(order()), withoutNull()));
        makers.put(Object[].class, () -> list().toArray());
        makers.put(String[].class, () -> list().toArray(String[]::new));
    }

    private void addFunctions() {
        UnaryOperator<String> change = word -> isChosen(word) ? word + "!" : word;
        Function<String, @Nullable String> lookUp = word -> isChosen(word) ? word + "?" : null;
        BiFunction<String, String, @Nullable String> join = (a, b) -> isChosen(a) ? a + "+" : null;
        makers.put(Comparator.class, this::order);
        makers.put(Predicate.class, () -> (Predicate<String>) Arguments::isChosen);
        makers.put(UnaryOperator.class, () -> change);
        makers.put(Function.class, () -> lookUp);
        makers.put(BiFunction.class, () -> join);
        makers.put(Consumer.class, () -> (Consumer<String>) word -> {});
        makers.put(BiConsumer.class, () -> (BiConsumer<String, String>) (key, value) -> {});
        makers.put(IntFunction.class, () -> (IntFunction<String[]>) String[]::new);
    }

    private static boolean isChosen(@Nullable String word) {
        return Objects.hashCode(word) % 3 != 0;
    }

    private Comparator<String> order() {
        return ORDERS.get(random.nextInt(ORDERS.size()));
    }

    private List<@Nullable String> list() {
        List<@Nullable String> list = new ArrayList<>();
        for (int left = random.nextInt(random.nextInt(8) == 0 ? 40 : 5); left > 0; left--) {
            list.add(words.next());
        }
        return list;
    }

    private List<String> withoutNull() {
        return list().stream().flatMap(Stream::ofNullable).toList();
    }

    private Map<String, String> fill(Map<String, String> map, List<? extends @Nullable String> keys) {
        keys.forEach(key -> map.put(key, words.next()));
        return map;
    }
}
