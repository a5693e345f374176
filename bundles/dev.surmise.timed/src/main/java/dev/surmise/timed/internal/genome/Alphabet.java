package dev.surmise.timed.internal.genome;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** Numbers the system's inputs, and its outputs in the order in which they are first seen. */
public final class Alphabet {
    private final List<String> inputs;
    /** A user may look at an earlier round from another thread. */
    private final List<String> outputs = new CopyOnWriteArrayList<>();

    private final Map<String, Integer> outputNumbers = new HashMap<>();

    public Alphabet(List<String> inputs) {
        this.inputs = List.copyOf(inputs);
    }

    public List<String> inputs() {
        return inputs;
    }

    public List<String> outputs() {
        return Collections.unmodifiableList(outputs);
    }

    public synchronized int output(String name) {
        return outputNumbers.computeIfAbsent(name, fresh -> {
            outputs.add(fresh);
            return outputs.size() - 1;
        });
    }
}
