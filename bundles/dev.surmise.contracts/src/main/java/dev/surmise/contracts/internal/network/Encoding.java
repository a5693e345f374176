package dev.surmise.contracts.internal.network;

import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.vocabulary.Bookkeeping;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * Objects as canonical vectors, as Korat has them (Boyapati, Khurshid and Marinov, ISSTA 2002): the objects of each
 * class are numbered in the order in which a traversal meets them, and each field has a place. So objects of the same
 * shape have the same vector. An array is its length and its occupied slots, and a string its rank among the others.
 *
 * @param classes the root's first
 * @param arrays how many arrays and collections have a place
 */
public record Encoding(List<Shape> classes, int arrays) {
    /** Objects of one class, and occupied slots of one array. */
    public static final int BOUND = 20;

    private static final int MOST_ARRAYS = 4;

    /** A class, and how many of its objects have a place. */
    public record Shape(List<String> fields, int bound) {}

    /** One with room for these objects, as far as they are within the bound. */
    static Encoding fitting(List<Datum> objects) {
        Map<List<String>, Integer> most = new LinkedHashMap<>();
        for (Datum object : objects) {
            Map<List<String>, Integer> counts = new LinkedHashMap<>();
            holders(object, fields -> true).forEach(holder -> counts.merge(holder.fieldNames(), 1, Integer::sum));
            counts.forEach((fields, count) -> most.merge(fields, count, Math::max));
        }
        int arrays = Math.min(MOST_ARRAYS, Objects.requireNonNullElse(most.remove(List.of()), 0));
        return new Encoding(
                most.entrySet().stream()
                        .map(it -> new Shape(it.getKey(), Math.min(BOUND, it.getValue())))
                        .toList(),
                arrays);
    }

    public List<String> rootFields() {
        return classes.get(0).fields();
    }

    int width() {
        return classes.stream()
                        .mapToInt(shape -> shape.bound() * shape.fields().size())
                        .sum()
                + arrays * (1 + 2 * BOUND);
    }

    /** Empty beyond the bound. */
    Optional<double[]> encode(Datum root) {
        List<List<String>> known = classes.stream().map(Shape::fields).toList();
        List<Datum> holders = holders(root, known::contains);
        IdentityHashMap<Datum, Integer> numbers = new IdentityHashMap<>();
        Map<List<String>, Integer> counts = new HashMap<>();
        holders.forEach(holder -> numbers.put(holder, counts.merge(holder.fieldNames(), 1, Integer::sum)));
        List<String> texts = holders.stream()
                .flatMap(it -> it.parts().stream())
                .flatMap(it -> text(it).stream())
                .distinct()
                .sorted()
                .toList();
        ToDoubleFunction<Datum> code = value -> code(value, numbers, texts);
        double[] vector = new double[width()];
        for (Datum holder : holders) {
            int number = Objects.requireNonNull(numbers.get(holder)) - 1;
            int type = known.indexOf(holder.fieldNames());
            int start = classes.stream()
                    .limit(type < 0 ? classes.size() : type)
                    .mapToInt(shape -> shape.bound() * shape.fields().size())
                    .sum();
            if (number >= (type < 0 ? arrays : classes.get(type).bound())) {
                return Optional.empty();
            } else if (type >= 0) {
                for (int i = 0; i < holder.parts().size(); i++) {
                    boolean ignored =
                            Bookkeeping.isChangeCounter(holder.fieldNames().get(i))
                                    || Bookkeeping.isView(holder.parts().get(i), root);
                    vector[start + number * holder.parts().size() + i] =
                            ignored ? 0 : code.applyAsDouble(holder.parts().get(i));
                }
            } else if (!encodeArray(holder, vector, start + number * (1 + 2 * BOUND), code)) {
                return Optional.empty();
            }
        }
        return Optional.of(vector).filter(it -> root.fieldNames().equals(rootFields()));
    }

    private static boolean encodeArray(Datum array, double[] vector, int start, ToDoubleFunction<Datum> code) {
        vector[start] = squash(array.parts().size());
        int used = 0;
        for (int i = 0; i < array.parts().size(); i++) {
            double value = code.applyAsDouble(array.parts().get(i));
            if (value != 0 && used++ < BOUND) {
                vector[start + 2 * used - 1] = squash(i + 1.0);
                vector[start + 2 * used] = value;
            }
        }
        return used <= BOUND;
    }

    private static double code(Datum value, IdentityHashMap<Datum, Integer> numbers, List<String> texts) {
        if (value.kind() == Datum.Kind.NULL) {
            return 0;
        } else if (value.isNumber() || value.kind() == Datum.Kind.BOOLEAN) {
            return value.holds() ? 1 : squash(value.number());
        }
        int number =
                text(value).map(it -> 1 + Collections.binarySearch(texts, it)).orElse(numbers.getOrDefault(value, 1));
        return 0.5 + number / (2.0 * BOUND);
    }

    private static Optional<String> text(Datum value) {
        return value.original().filter(String.class::isInstance).map(String.class::cast);
    }

    /** Into the range from -1 to 1, with most of it for small numbers. */
    private static double squash(double number) {
        return Double.isNaN(number) ? -1 : Math.tanh(Math.signum(number) * Math.log1p(Math.abs(number)) / 3);
    }

    /** The root, the objects of some classes and the sequences, breadth first. Other objects are values like any. */
    private static List<Datum> holders(Datum root, Predicate<List<String>> known) {
        List<Datum> holders = new ArrayList<>(List.of(root));
        Set<Datum> met = Collections.newSetFromMap(new IdentityHashMap<>());
        met.add(root);
        for (int i = 0; i < holders.size(); i++) {
            for (Datum part : holders.get(i).parts()) {
                if ((part.kind() == Datum.Kind.SEQUENCE
                                ? part.original().isPresent() || part.parts().size() != 2
                                : !part.parts().isEmpty()
                                        && known.test(part.fieldNames())
                                        && !Bookkeeping.isView(part, root))
                        && met.add(part)) {
                    holders.add(part);
                }
            }
        }
        return holders;
    }
}
