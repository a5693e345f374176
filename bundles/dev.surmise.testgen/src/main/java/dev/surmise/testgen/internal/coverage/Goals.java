package dev.surmise.testgen.internal.coverage;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The goals of a class and its nested ones, numbered as {@link Probes} has them, and the constants in their code. */
public final class Goals {
    private final List<Goal> all = new ArrayList<>();
    private final Set<String> strings = new LinkedHashSet<>();
    private final Set<Number> numbers = new LinkedHashSet<>();

    public int size() {
        return all.size();
    }

    public Goal get(int number) {
        return all.get(number);
    }

    public List<String> strings() {
        return List.copyOf(strings);
    }

    /** Each is a {@code Long} or a {@code Double}. */
    public List<Number> numbers() {
        return List.copyOf(numbers);
    }

    int add(Goal goal) {
        all.add(goal);
        return all.size() - 1;
    }

    void truncate(int size) {
        all.subList(size, all.size()).clear();
    }

    void mention(String text) {
        strings.add(text);
    }

    void mention(Number number) {
        if (number instanceof Float || number instanceof Double) {
            numbers.add(number.doubleValue());
        } else {
            numbers.add(number.longValue());
        }
    }
}
