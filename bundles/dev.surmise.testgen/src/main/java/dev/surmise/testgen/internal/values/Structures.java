package dev.surmise.testgen.internal.values;

import dev.surmise.api.GeneratedInput;
import dev.surmise.api.InputContext;
import dev.surmise.api.InputGenerator;
import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.Value;
import java.lang.constant.Constable;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Asks the generators of structured inputs. Having none of them make a value is one more option among theirs. */
public final class Structures {
    private final List<Optional<InputGenerator<?>>> options = new ArrayList<>(List.of(Optional.empty()));
    private final Weights<Optional<InputGenerator<?>>> weights = new Weights<>(option -> option.isEmpty() ? 6 : 1);
    private final Map<Class<?>, List<Optional<InputGenerator<?>>>> byType = new HashMap<>();
    private final Random random;
    private final Numbers numbers;
    private final Words words;

    Structures(List<InputGenerator<?>> generators, Random random, Numbers numbers, Words words) {
        generators.forEach(generator -> options.add(Optional.of(generator)));
        this.random = random;
        this.numbers = numbers;
        this.words = words;
    }

    Optional<Value> fresh(Class<?> type, Site site) {
        List<Optional<InputGenerator<?>>> fitting = byType.computeIfAbsent(
                type,
                unused -> options.stream()
                        .filter(option -> option.isEmpty() || option.get().type() == type)
                        .toList());
        return weights.choose(fitting, option -> true, random)
                .flatMap(option -> option)
                .map(generator -> value(generator, generator.generate(context(site))));
    }

    Value vary(Value.Generated old, Site site) {
        return value(old.generator(), old.input().mutate(context(site)));
    }

    /** Credits whatever has made a value that was part of new coverage. */
    void reward(Value value) {
        if (value instanceof Value.Generated generated) {
            weights.reward(Optional.of(generated.generator()));
        }
    }

    public InputContext context(Site site) {
        return new InputContext() {
            @Override
            public Random random() {
                return random;
            }

            @Override
            public int size() {
                return random.nextInt(12) == 0 ? random.nextInt(7) : site.shape();
            }

            @Override
            public String word() {
                return words.piece();
            }

            @Override
            public double number() {
                return numbers.decimal();
            }
        };
    }

    private static Value value(InputGenerator<?> generator, GeneratedInput<?> input) {
        return new Value.Generated(generator, input, plain(JavaType.of(generator.type()), input.value()));
    }

    private static Value plain(JavaType type, @Nullable Object value) {
        if (value == null) {
            return new Value.Null(type);
        } else if (!type.raw().isArray()) {
            return new Value.Literal(type, (Constable) value);
        }
        JavaType component = type.component();
        List<Value> parts = new ArrayList<>();
        for (int i = 0; i < Array.getLength(value); i++) {
            parts.add(plain(component, Array.get(value, i)));
        }
        return new Value.Group(type, parts);
    }
}
