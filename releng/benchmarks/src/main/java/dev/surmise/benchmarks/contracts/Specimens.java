package dev.surmise.benchmarks.contracts;

import java.lang.reflect.Constructor;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Makes containers of a few strings through their public API. The same seed gives a deep copy. */
final class Specimens {
    private static final int LARGEST_SIZE = 12;
    private static final int LARGEST_CAPACITY = 16;

    private final List<Constructor<?>> constructors;

    Specimens(Class<?> type) {
        constructors = Stream.of(type.getConstructors())
                .filter(it -> List.of(List.of(), List.of(int.class), List.of(boolean.class))
                        .contains(List.of(it.getParameterTypes())))
                .sorted(Comparator.comparing(Constructor::toString))
                .toList();
    }

    Object make(long seed) throws ReflectiveOperationException {
        Random random = new Random(seed);
        Constructor<?> constructor = constructors.get(random.nextInt(constructors.size()));
        Object object = constructor.newInstance(Stream.of(constructor.getParameterTypes())
                .map(type -> type == int.class ? (Object) (1 + random.nextInt(LARGEST_CAPACITY)) : random.nextBoolean())
                .toArray());
        Container container = Container.of(object, random, new Words(random)).orElseThrow();
        for (int turns = 1 + random.nextInt(4); turns > 0; turns--) {
            container.resize(random.nextInt(LARGEST_SIZE + 1));
        }
        return object;
    }
}
