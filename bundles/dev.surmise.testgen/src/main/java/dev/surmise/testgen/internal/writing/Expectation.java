package dev.surmise.testgen.internal.writing;

import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.values.Access;
import java.lang.constant.Constable;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What can be asserted of a step's result.
 *
 * @param value a literal, a null, a group of these, or an earlier result that is the same object. Empty if all that can
 *     be said is that there is an object.
 */
public record Expectation(Optional<Value> value) {
    static final Expectation SOMETHING = new Expectation(Optional.empty());

    private static final int LONGEST_TEXT = 300;
    private static final int MOST_ELEMENTS = 40;

    /** Identity hashes, and names that a stub has only while it is a proxy. */
    private static final Pattern ACCIDENTAL = Pattern.compile(
            "@\\p{XDigit}{4,}|\\$Proxy|\\$\\$Lambda|dev\\.surmise\\.testgen\\.internal\\.(execution|runtime)");

    /** Looks at the last of some results, without running code under test. */
    static Expectation of(List<@Nullable Object> results, TestCase test, JavaType type) {
        Object result = results.get(results.size() - 1);
        Optional<Value> value = copy(result, type)
                .filter(it -> Trees.all(new TestCase(List.of(Steps.naming(it)))).count() <= MOST_ELEMENTS);
        for (int i = 0;
                value.isEmpty() && !(result instanceof String) && i < Math.min(test.length(), results.size() - 1);
                i++) {
            if (isSame(results.get(i), result)) {
                value = Optional.of(new Value.Result(test.steps().get(i).type(), i));
            }
        }
        return new Expectation(value);
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isSame(@Nullable Object one, @Nullable Object other) {
        return one == other;
    }

    static boolean isTellable(String text) {
        return text.length() <= LONGEST_TEXT
                && !ACCIDENTAL.matcher(text).find()
                && !text.contains(System.getProperty("user.dir"));
    }

    private static Optional<Value> copy(@Nullable Object result, JavaType type) {
        if (result == null) {
            return Optional.of(new Value.Null(type));
        } else if (result instanceof String text) {
            return isTellable(text) ? Optional.of(new Value.Literal(JavaType.STRING, text)) : Optional.empty();
        } else if (result instanceof Enum<?> member) {
            return Optional.of(new Value.Literal(JavaType.of(member.getDeclaringClass()), member));
        } else if (result instanceof Constable constant
                && (result instanceof Number
                        || result instanceof Boolean
                        || result instanceof Character
                        || (result instanceof Class<?> named && isTellable(named.getName())))) {
            Class<?> raw = JavaType.unboxed(result.getClass());
            return Optional.of(new Value.Literal(JavaType.of(raw), constant));
        } else if (type.raw().isArray() && Array.getLength(result) <= MOST_ELEMENTS) {
            return group(
                    type,
                    IntStream.range(0, Array.getLength(result))
                            .mapToObj(i -> copy(Array.get(result, i), type.component())));
        } else if (result instanceof ArrayList<?> list
                && list.getClass() == ArrayList.class
                && list.size() <= MOST_ELEMENTS) {
            return group(
                    JavaType.of(List.class),
                    list.stream()
                            .map(part -> part instanceof Collection<?>
                                    ? Optional.<Value>empty()
                                    : copy(part, JavaType.OBJECT)));
        }
        return Optional.empty();
    }

    private static Optional<Value> group(JavaType type, Stream<Optional<Value>> copies) {
        List<Optional<Value>> parts = copies.toList();
        return parts.stream().allMatch(Optional::isPresent)
                ? Optional.of(new Value.Group(
                        type, parts.stream().map(Optional::orElseThrow).toList()))
                : Optional.empty();
    }

    /** How unlikely wrong code is to give the same: below 1 for what fields start with, and at most 3. */
    double information() {
        return value.map(it -> Math.min(3, information(it))).orElse(0.0);
    }

    private static double information(Value value) {
        if (value instanceof Value.Literal literal) {
            if (literal.constant() instanceof Number number) {
                double size = Math.abs(number.doubleValue());
                return size == 0 || Double.isNaN(size) ? 0.5 : size == Math.rint(size) ? 1.5 : 2;
            }
            return literal.constant() instanceof Boolean truth
                    ? (truth ? 1 : 0.25)
                    : literal.constant().equals("") ? 0.5 : 1.5;
        }
        return value.parts().stream().mapToDouble(Expectation::information).sum();
    }

    /** Whether a test may name all classes in it. */
    boolean isNameable(Access access) {
        return value().stream()
                .flatMap(part -> Trees.all(new TestCase(List.of(Steps.naming(part)))))
                .allMatch(part -> part instanceof Value.Null
                        || (access.allows(part.type().raw())
                                && !(part instanceof Value.Literal literal
                                        && literal.constant() instanceof Class<?> type
                                        && !access.allows(type))));
    }

    /** Equal for values that say the same, such as 1, 1L and 1.0. */
    String gist() {
        return value.orElse(null) instanceof Value.Literal literal && literal.constant() instanceof Number number
                ? String.valueOf(number.doubleValue())
                : key();
    }

    /** Equal for equal expectations, even from different class loaders. */
    String key() {
        return value.map(Expectation::key).orElse("something");
    }

    private static String key(Value value) {
        if (value instanceof Value.Literal literal) {
            return value.type().raw().getName() + ":"
                    + (literal.constant() instanceof Enum<?> member ? member.name() : literal.constant());
        } else if (value instanceof Value.Result result) {
            return "#" + result.step();
        }
        return value instanceof Value.Group
                ? value.parts().stream().map(Expectation::key).toList().toString()
                : "null";
    }
}
