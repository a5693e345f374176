package dev.surmise.testgen.internal.values;

import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Changes one place in an expression. */
public final class Variation {
    private static final int MOST_ELEMENTS = 40;
    private static final int MOST_REMEMBERED = 500;

    private final Factory factory;
    private final Random random;
    private final List<String> provenTexts = new ArrayList<>(List.of(""));

    public Variation(Factory factory, Random random) {
        this.factory = factory;
        this.random = random;
    }

    /** Keeps the strings of a test that has covered something new, to splice them into others. */
    public void remember(TestCase test) {
        test.visit(value -> {
            if (value instanceof Value.Literal literal
                    && literal.constant() instanceof String text
                    && text.length() > 1) {
                if (provenTexts.size() < MOST_REMEMBERED) {
                    provenTexts.add(text);
                } else {
                    provenTexts.set(random.nextInt(MOST_REMEMBERED), text);
                }
            }
        });
    }

    /** Changes one of its arguments, of which it must have one. */
    public Value.Call arguments(Value.Call call, Site site, int depth) {
        int index = random.nextInt(call.parts().size());
        if (call.parts().get(index).parts().isEmpty() && !(call.parts().get(index) instanceof Value.Literal)) {
            // An earlier result, a constant or a null has less to offer.
            index = random.nextInt(call.parts().size());
        }
        JavaType type = call.operation().parameters().get(index);
        Value old = call.parts().get(index);
        int other = random.nextInt(call.parts().size());
        Value varied;
        if (type.raw().isPrimitive() && factory.isTamed(call.operation()) && random.nextInt(20) > 0) {
            varied = new Value.Literal(type, factory.numbers().small(type.boxed()));
        } else if (random.nextInt(8) == 0
                && other != index
                && call.operation().parameters().get(other).equals(type)) {
            varied = call.parts().get(other);
        } else {
            varied = vary(old, type, site, depth);
        }
        return index == 0 && call.operation().hasReceiver() && varied instanceof Value.Null
                ? call
                : (Value.Call) call.withPart(index, varied);
    }

    private Value vary(Value value, JavaType wanted, Site site, int depth) {
        if (random.nextInt(10) > 0) {
            if (value instanceof Value.Literal literal && !(literal.constant() instanceof Class<?>)) {
                return literal(literal, site);
            } else if (value instanceof Value.Generated generated) {
                return random.nextInt(3) > 0
                        ? factory.structures().vary(generated, site)
                        : vary(generated.plain(), wanted, site, depth);
            } else if (value instanceof Value.Group group) {
                return group(group, site, depth);
            } else if (value instanceof Value.Call call && !call.parts().isEmpty()) {
                return arguments(call, site, depth + 1);
            } else if (value instanceof Value.Stub stub && !stub.parts().isEmpty()) {
                int index = random.nextInt(stub.parts().size());
                return stub.withPart(
                        index,
                        vary(
                                stub.parts().get(index),
                                Factory.answers(stub.type()).get(index),
                                site,
                                depth + 2));
            }
        }
        return factory.value(wanted, site, depth);
    }

    private Value literal(Value.Literal literal, Site site) {
        if (literal.constant() instanceof String text) {
            return new Value.Literal(
                    literal.type(),
                    factory.words().vary(text, () -> provenTexts.get(random.nextInt(provenTexts.size()))));
        }
        return new Value.Literal(literal.type(), factory.numbers().vary(literal.constant(), site.distance()));
    }

    private Value group(Value.Group group, Site site, int depth) {
        List<Value> parts = new ArrayList<>(group.parts());
        int width = group.isMap() ? 2 : 1;
        int change = parts.isEmpty() ? 0 : random.nextInt(12);
        int index = parts.isEmpty() ? 0 : random.nextInt(parts.size());
        int entry = index - index % width;
        if (change == 0 && parts.size() < MOST_ELEMENTS) {
            int at = random.nextBoolean() ? entry : parts.size();
            for (int i = 0; i < width; i++) {
                parts.add(at + i, factory.value(group.partType(i), site, depth + 1));
            }
        } else if (change == 1) {
            parts.subList(entry, entry + width).clear();
        } else if (change == 2 && parts.size() < MOST_ELEMENTS) {
            parts.addAll(entry, List.copyOf(parts.subList(entry, entry + width)));
        } else if (change == 3) {
            parts.set(index, parts.get(random.nextInt(parts.size() / width) * width + index % width));
        } else {
            parts.set(index, vary(parts.get(index), group.partType(index), site, depth + 1));
        }
        return group.withParts(parts);
    }
}
