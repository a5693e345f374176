package dev.surmise.testgen.internal.writing;

import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Makes a test shorter and plainer for as long as it keeps some property. */
public final class Minimizer {
    private final Predicate<TestCase> keeps;
    private TestCase best;
    private int tries;

    private Minimizer(TestCase test, Predicate<TestCase> keeps, int tries) {
        this.best = test;
        this.keeps = keeps;
        this.tries = tries;
    }

    /**
     * The smallest variant found. Steps go first, so a few tries already do most of the good.
     *
     * @param keeps is taken to hold for the given test
     * @param tries how often it may be asked
     */
    public static TestCase minimize(TestCase test, Predicate<TestCase> keeps, int tries) {
        Minimizer minimizer = new Minimizer(Trees.map(test, Trees::plain), keeps, tries);
        TestCase before;
        do {
            before = minimizer.best;
            minimizer.removeSteps();
            minimizer.shrinkTogether();
            for (int i = 0; i < minimizer.best.length(); i++) {
                int step = i;
                minimizer.simplifyParts(
                        minimizer.best.steps().get(i),
                        call -> minimizer.adopt(minimizer.best.with(step, (Value.Call) call)));
            }
        } while (minimizer.tries > 0 && !minimizer.best.equals(before));
        return minimizer.best;
    }

    private boolean adopt(TestCase candidate) {
        if (tries <= 0 || candidate.length() == 0) {
            return false;
        }
        tries--;
        boolean kept = keeps.test(candidate);
        best = kept ? candidate : best;
        return kept;
    }

    private void removeSteps() {
        for (int i = best.length() - 1; i >= 0; i = Math.min(i, best.length()) - 1) {
            if (!adopt(best.remove(i))) {
                bypass(i);
            }
        }
    }

    /** Lets those who use a step's result use an earlier one. */
    private void bypass(int step) {
        JavaType type = best.steps().get(step).type();
        for (int earlier = step - 1; earlier >= 0 && Trees.uses(best, step) > 0; earlier--) {
            Value other = new Value.Result(type, earlier);
            if (best.steps().get(earlier).type().equals(type)
                    && adopt(Trees.map(best, it -> it instanceof Value.Result used && used.step() == step ? other : it)
                            .remove(step))) {
                return;
            }
        }
    }

    /** Takes one index out of all groups of a length, which keeps a matrix square and parallel arrays parallel. */
    private void shrinkTogether() {
        Map<Integer, Integer> groupsByLength = new TreeMap<>(Comparator.reverseOrder());
        best.visit(value -> {
            if (value instanceof Value.Group group && !group.isMap()) {
                groupsByLength.merge(group.parts().size(), 1, Integer::sum);
            }
        });
        groupsByLength.forEach((longest, groups) -> {
            int length = longest;
            for (int index = length - 1; index >= 0 && groups > 1 && tries > 0; index--) {
                length -= adopt(withoutIndex(length, index)) ? 1 : 0;
            }
        });
    }

    private TestCase withoutIndex(int length, int index) {
        return Trees.map(
                best,
                it -> it instanceof Value.Group group
                                && !group.isMap()
                                && group.parts().size() == length
                        ? Simpler.without(group, index, index + 1)
                        : it);
    }

    /** Returns the simplest form that was accepted in the value's place. */
    private Value simplify(Value value, Predicate<Value> accepted) {
        Value current = value;
        int unit = value instanceof Value.Group group && group.isMap() ? 2 : 1;
        for (int chunk = Integer.highestOneBit(Simpler.length(value)); chunk >= unit; chunk /= 2) {
            for (int end = Simpler.length(current); end >= chunk && tries > 0; end -= chunk) {
                Value shorter = Simpler.without(current, end - chunk, end);
                current = accepted.test(shorter) ? shorter : current;
            }
        }
        return simplifyParts(
                Simpler.than(current).stream().filter(accepted).findFirst().orElse(current), accepted);
    }

    private Value simplifyParts(Value whole, Predicate<Value> accepted) {
        Value current = whole;
        for (int i = 0; i < whole.parts().size() && tries > 0; i++) {
            Value parent = current;
            int index = i;
            current = parent.withPart(
                    i, simplify(parent.parts().get(i), part -> accepted.test(parent.withPart(index, part))));
        }
        return current;
    }
}
