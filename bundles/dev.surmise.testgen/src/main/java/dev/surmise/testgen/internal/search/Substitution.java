package dev.surmise.testgen.internal.search;

import dev.surmise.api.InputGenerator;
import dev.surmise.testgen.internal.inputs.Generators;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.runtime.Comparisons;
import dev.surmise.testgen.internal.values.Factory;
import dev.surmise.testgen.internal.values.Numbers;
import dev.surmise.testgen.internal.values.Site;
import dev.surmise.testgen.internal.values.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** Where a test's value was compared with another, puts that one in its place. */
final class Substitution {
    private static final int ATTEMPTS = 6;
    private static final int MOST_PATTERNS = 500;
    private static final int MOST_ELEMENTS = 70;

    private final Factory factory;
    private final Random random;
    private final boolean usesPatterns;
    private final Map<List<String>, Optional<InputGenerator<String>>> patterns = new HashMap<>();

    Substitution(Factory factory, Random random, boolean usesPatterns) {
        this.factory = factory;
        this.random = random;
        this.usesPatterns = usesPatterns;
    }

    Optional<TestCase> apply(List<Comparisons.Comparison> comparisons, Site site) {
        List<Value> values = new ArrayList<>();
        site.test().visit(value -> {
            if (value instanceof Value.Literal || value instanceof Value.Group) {
                values.add(value);
            }
        });
        for (int i = 0; i < ATTEMPTS && !comparisons.isEmpty() && !values.isEmpty(); i++) {
            // A parser has stopped at one of its last.
            int last = comparisons.size() - 1;
            Comparisons.Comparison comparison =
                    comparisons.get(last - random.nextInt(random.nextBoolean() ? last + 1 : Math.min(last + 1, 12)));
            int first = random.nextInt(values.size());
            for (int offset = 0; offset < values.size(); offset++) {
                Value old = values.get((first + offset) % values.size());
                Optional<Value> changed = change(old, comparison, site);
                if (changed.isPresent()) {
                    return Optional.of(new TestCase(site.test().steps().stream()
                            .map(step -> (Value.Call) replace(step, old, changed.get()))
                            .toList()));
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Value> change(Value value, Comparisons.Comparison comparison, Site site) {
        if (comparison instanceof Comparisons.OfNumbers pair) {
            return number(value, pair.one(), pair.other()).or(() -> number(value, pair.other(), pair.one()));
        } else if (value instanceof Value.Literal literal && literal.constant() instanceof String text) {
            Optional<String> changed = comparison instanceof Comparisons.OfTexts pair
                    ? text(text, pair)
                    : matching(text, (Comparisons.OfPattern) comparison, site);
            return literal(literal, changed);
        }
        return Optional.empty();
    }

    private Optional<Value> number(Value value, Number seen, Number wanted) {
        int nudge = random.nextInt(3) == 0 ? random.nextInt(3) - 1 : 0;
        long whole = wanted.longValue() + nudge;
        if (value instanceof Value.Group group) {
            int size = group.parts().size();
            boolean fits =
                    !group.isMap() && size > 0 && size == seen.doubleValue() && whole >= 0 && whole <= MOST_ELEMENTS;
            return fits
                    ? Optional.of(group.withParts(IntStream.range(0, (int) whole)
                            .mapToObj(i -> group.parts().get(i % size))
                            .toList()))
                    : Optional.empty();
        }
        Value.Literal literal = (Value.Literal) value;
        if (literal.constant() instanceof String text) {
            return seen instanceof Long ? literal(literal, inText(text, seen.longValue(), whole)) : Optional.empty();
        }
        boolean same = literal.constant() instanceof Number number
                ? number.doubleValue() == seen.doubleValue()
                : literal.constant() instanceof Character letter && letter == seen.longValue();
        Number replacement = wanted instanceof Long ? (Number) whole : (Number) (wanted.doubleValue() + nudge);
        return same
                ? Optional.of(new Value.Literal(
                        literal.type(), Numbers.as(literal.constant().getClass(), replacement)))
                : Optional.empty();
    }

    /** The number may be one of the text's characters, its end, its length, or written in it. */
    private Optional<String> inText(String text, long seen, long wanted) {
        boolean character = wanted >= 0 && wanted <= Character.MAX_VALUE;
        if (character && seen > 0 && seen <= Character.MAX_VALUE && text.indexOf((int) seen) >= 0) {
            return put(text, String.valueOf((char) seen), String.valueOf((char) wanted));
        } else if (character && seen == -1) {
            return Optional.of(text + (char) wanted);
        } else if (seen == text.length()
                && seen > 0
                && wanted >= 0
                && wanted <= Words.LONGEST
                && random.nextBoolean()) {
            int at = random.nextInt(text.length());
            return Optional.of(
                    wanted < seen
                            ? text.substring(0, (int) wanted)
                            : Words.splice(
                                    text, at, at, text.substring(at, at + 1).repeat((int) (wanted - seen))));
        }
        return put(text, Long.toString(seen), Long.toString(wanted));
    }

    private Optional<String> text(String text, Comparisons.OfTexts pair) {
        factory.words().learn(pair.other());
        return put(text, pair.one(), pair.other())
                .or(() -> put(text, pair.other(), pair.one()))
                .or(() -> random.nextInt(3) == 0
                        ? Optional.of(text + (random.nextBoolean() ? " " : "") + pair.other())
                        : Optional.empty());
    }

    private Optional<String> matching(String text, Comparisons.OfPattern pair, Site site) {
        if (!usesPatterns || !text.contains(pair.text())) {
            return Optional.empty();
        } else if (patterns.size() > MOST_PATTERNS) {
            patterns.clear();
        }
        int at = text.lastIndexOf(pair.text());
        return patterns.computeIfAbsent(
                        List.of(pair.regex(), Integer.toString(pair.flags())),
                        unused -> Generators.matching(pair.regex(), pair.flags()))
                .map(generator ->
                        generator.generate(factory.structures().context(site)).value())
                .map(sample -> Words.splice(
                        text, at, random.nextBoolean() ? at : at + pair.text().length(), sample));
    }

    /** Puts a piece in the place of another, before it or after it. The code may have changed the letters' case. */
    private Optional<String> put(String text, String seen, String wanted) {
        int at = -1;
        int found = 0;
        boolean last = random.nextBoolean();
        for (int i = seen.isEmpty() ? text.length() : 0; i + seen.length() <= text.length(); i++) {
            if (text.regionMatches(true, i, seen, 0, seen.length()) && (last || random.nextInt(++found) == 0)) {
                at = i;
            }
        }
        if (at < 0) {
            return Optional.empty();
        }
        int end = at + seen.length();
        return Optional.of(
                switch (random.nextInt(6)) {
                    case 0 -> Words.splice(text, at, at, wanted);
                    case 1 -> Words.splice(text, end, end, wanted);
                    default -> Words.splice(text, at, end, wanted);
                });
    }

    private static Optional<Value> literal(Value.Literal old, Optional<String> text) {
        return text.filter(it -> it.length() <= Words.LONGEST).map(it -> new Value.Literal(old.type(), it));
    }

    @SuppressWarnings("ReferenceEquality") // An equal value elsewhere in the test is to stay.
    private static Value replace(Value value, Value old, Value replacement) {
        if (value == old) {
            return replacement;
        }
        Value changed = value;
        for (int i = 0; i < value.parts().size(); i++) {
            Value part = replace(value.parts().get(i), old, replacement);
            changed = part == value.parts().get(i) ? changed : changed.withPart(i, part);
        }
        return changed;
    }
}
