package dev.surmise.testgen.internal.writing;

import dev.surmise.testgen.internal.coverage.Goals;
import dev.surmise.testgen.internal.execution.Execution;
import dev.surmise.testgen.internal.execution.Executor;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.runtime.Abort;
import dev.surmise.testgen.internal.runtime.Influences;
import dev.surmise.testgen.internal.runtime.Meter;
import dev.surmise.testgen.internal.runtime.Probes;
import java.lang.reflect.Member;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One watched run of a flat test, step by step. */
final class Run {
    /** A first run may have caches to fill. */
    static final long COLD_STEPS = 100 * Executor.STEPS;

    private static final Pattern LISTS = Pattern.compile("toString|toArray|iterator|stream|spliterator|forEach|<init>");

    private final Goals goals;
    private final TestCase test;
    private final long steps;
    private final List<@Nullable Object> results = new ArrayList<>();
    private final SortedMap<Integer, Expectation> seen = new TreeMap<>();
    private final BitSet before = new BitSet();
    private final BitSet last = new BitSet();
    private Optional<Ending> ending = Optional.empty();
    private boolean broken;
    private boolean byChance;
    private boolean shared;
    private int certain;
    private long work;

    /** @param steps allowed for each call */
    Run(Goals goals, TestCase test, long steps) {
        this.goals = goals;
        this.test = test;
        this.steps = steps;
        Influences.watch();
        for (int i = 0; i < test.length() && !broken; i++) {
            act(i);
        }
        broken |= Influences.has(Influences.Kind.OUTSIDE);
        shared = Influences.has(Influences.Kind.STATIC);
    }

    private void act(int index) {
        Value.Call step = test.steps().get(index);
        Optional<Execution> failure = call(step);
        boolean isLast = index == test.length() - 1;
        for (int i = 0; i < Probes.touched(); i++) {
            if (Probes.hits(Probes.touched(i)) > 0) {
                (isLast ? last : before).set(Probes.touched(i));
            }
        }
        if (failure.isPresent()) {
            broken = !isLast
                    || failure.get().crashed()
                    || !failure.get().thrower().equals(Optional.of(step));
            ending = broken ? ending : failure.get().thrown().map(thrown -> Ending.of(thrown, goals));
        }
        byChance = Influences.has(Influences.Kind.CHANCE);
        if (failure.isEmpty() && step.type().raw() != void.class) {
            seen.put(index, Expectation.of(results, test, step.type()));
            certain = byChance ? certain : index + 1;
        }
    }

    private Optional<Execution> call(Value.Call step) {
        Executor executor = new Executor(goals);
        executor.begin(steps);
        showOperand(step);
        Optional<Execution> failure = executor.step(step, results);
        work += 100 + Math.max(0, steps - Meter.stepsLeft());
        return failure;
    }

    /** What a test calls in the JDK itself is not rewritten, and so is watched from here. */
    private void showOperand(Value.Call step) {
        Member member = step.operation().member();
        String name = step.operation().name();
        Object operand = !step.parts().isEmpty() && step.parts().get(0) instanceof Value.Result result
                ? results.get(result.step())
                : null;
        try {
            if (name.equals("hashCode") && step.operation().hasReceiver()) {
                Influences.hashed(
                        operand == null && member.getDeclaringClass().getClassLoader() == null
                                ? new Object()
                                : operand);
            } else if (member.getDeclaringClass().getClassLoader() == null
                    && LISTS.matcher(name).matches()) {
                Influences.listed(operand);
            }
        } catch (RuntimeException | Abort | StackOverflowError e) {
            // A view of the JDK's may ask the code under test.
            Influences.note(Influences.Kind.CHANCE);
        }
    }

    /** What one more call would show, if it returns and owes nothing to chance. */
    Optional<Expectation> look(Value.Call observer) {
        Influences.watch();
        if (call(observer).isPresent()) {
            return Optional.empty();
        }
        Expectation shown = Expectation.of(results, test, observer.type());
        results.remove(results.size() - 1);
        return Influences.has(Influences.Kind.CHANCE) || Influences.has(Influences.Kind.OUTSIDE)
                ? Optional.empty()
                : Optional.of(shown);
    }

    /** Whether no test can be made of it: it crashes, throws too early or uses files. */
    boolean isBroken() {
        return broken;
    }

    boolean isByChance() {
        return byChance;
    }

    boolean usesStaticState() {
        return shared;
    }

    /** A measure of its time that is the same in each run. */
    long work() {
        return work;
    }

    Optional<Ending> ending() {
        return ending;
    }

    /** The same for runs that a test without assertions cannot tell apart. */
    String outcome() {
        return broken ? "broken" : ending.map(it -> it.type().getName()).orElse("returned");
    }

    /** By step. One that is void or comes after chance has none. */
    Map<Integer, Expectation> expected() {
        return seen.headMap(certain);
    }

    /** Like {@link #expected}, with what comes after chance. */
    Map<Integer, Expectation> seen() {
        return seen;
    }

    BitSet reached() {
        BitSet all = reachedLast();
        all.or(before);
        return all;
    }

    BitSet reachedBefore() {
        return (BitSet) before.clone();
    }

    BitSet reachedLast() {
        return (BitSet) last.clone();
    }
}
