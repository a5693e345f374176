package dev.surmise.contracts.internal.exploring;

import dev.surmise.contracts.internal.checks.Datum;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** A hash of an object graph that owes nothing to identities. */
public final class Fingerprints {
    private Fingerprints() {}

    public static long of(Datum root) {
        if (root.parts().isEmpty()) {
            return ofPlain(root);
        }
        List<Datum> open = new ArrayList<>(List.of(root));
        root.observers().forEach(observer -> open.add(root.get(observer)));
        IdentityHashMap<Datum, Integer> numbers = new IdentityHashMap<>();
        long hash = 0;
        for (int i = 0; i < open.size(); i++) {
            Datum next = open.get(i);
            Integer met = next.parts().isEmpty() ? null : numbers.putIfAbsent(next, i);
            hash = Long.rotateLeft(hash, 7) * 0x9E3779B97F4A7C15L + (met != null ? ~met : ofPlain(next));
            if (met == null) {
                open.addAll(next.parts());
            }
        }
        return hash;
    }

    private static long ofPlain(Datum value) {
        long content = value.kind() != Datum.Kind.LEAF
                ? Double.doubleToLongBits(value.number()) + value.parts().size()
                : value.original()
                        .map(it -> it instanceof String || it instanceof Number
                                ? it.hashCode()
                                : it instanceof Enum<?> constant
                                        ? constant.name().hashCode()
                                        : 0)
                        .orElse(0);
        return (content ^ (content >>> 29)) * 8 + value.kind().name().hashCode();
    }
}
