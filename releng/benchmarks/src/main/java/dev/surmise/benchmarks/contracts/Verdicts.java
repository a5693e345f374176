package dev.surmise.benchmarks.contracts;

import dev.surmise.contracts.Classifier.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a classifier says of unseen objects, beside what the written invariant says. */
record Verdicts(List<Case> cases) {
    private static final int CHANGES_OF_AN_OBJECT = 3;

    /** @param field the one that was changed, or empty */
    record Case(String field, boolean valid, Verdict verdict) {
        boolean isChanged() {
            return !field.isEmpty();
        }
    }

    static Verdicts on(Class<?> type, int objects, long seed, Function<Object, Verdict> classifier)
            throws ReflectiveOperationException {
        Specimens specimens = new Specimens(type);
        Random random = new Random(seed);
        List<Case> cases = new ArrayList<>();
        for (int made = 0; made < objects; made++) {
            long recipe = random.nextLong();
            for (int copy = 0; copy <= CHANGES_OF_AN_OBJECT; copy++) {
                Object object = specimens.make(recipe);
                String field = copy == 0 ? "" : Tampering.change(object, random);
                cases.add(new Case(field, WrittenInvariants.holdFor(object), classifier.apply(object)));
            }
        }
        return new Verdicts(cases);
    }

    Verdicts plus(Verdicts other) {
        return new Verdicts(Stream.concat(cases.stream(), other.cases.stream()).toList());
    }

    Share share(Predicate<Case> among, Verdict verdict) {
        return cases.stream()
                .filter(among)
                .map(it -> Share.of(it.verdict() == verdict))
                .reduce(Share.NONE, Share::plus);
    }

    /** A line for each field and kind of mistake. An unknown is none. */
    List<String> misjudged() {
        Map<String, Share> mistakes = new TreeMap<>();
        for (Case each : cases) {
            mistakes.merge(
                    (each.isChanged() ? each.field() : "unchanged")
                            + (each.valid() ? ": valid, but rejected" : ": invalid, but accepted"),
                    Share.of(each.verdict() == (each.valid() ? Verdict.INVALID : Verdict.VALID)),
                    Share::plus);
        }
        return mistakes.entrySet().stream()
                .filter(it -> it.getValue().part() > 0)
                .map(it -> it.getKey() + " in " + it.getValue())
                .toList();
    }
}
