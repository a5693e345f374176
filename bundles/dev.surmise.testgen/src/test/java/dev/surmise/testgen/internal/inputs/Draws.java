package dev.surmise.testgen.internal.inputs;

import static dev.surmise.core.Lot.pick;

import dev.surmise.api.GeneratedInput;
import dev.surmise.api.InputContext;
import dev.surmise.api.InputGenerator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Draws inputs as a search does. */
record Draws(Random random, int size) implements InputContext {
    /** A fresh value, and a chain of its mutants. */
    static <T> List<T> of(InputGenerator<T> generator, long seed) {
        Draws context = new Draws(new Random(seed), 1 + Math.floorMod(seed, 6));
        return Stream.<GeneratedInput<T>>iterate(generator.generate(context), input -> input.mutate(context))
                .limit(20)
                .map(GeneratedInput::value)
                .toList();
    }

    @Override
    public String word() {
        return pick(random, List.of("id", "", "a b", "<\"\\"));
    }

    @Override
    public double number() {
        return pick(random, List.of(42.0, 0.1, -1e300, Double.NaN));
    }
}
