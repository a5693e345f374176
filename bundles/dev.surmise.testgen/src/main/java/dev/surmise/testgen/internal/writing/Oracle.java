package dev.surmise.testgen.internal.writing;

import dev.surmise.testgen.internal.coverage.Goals;
import dev.surmise.testgen.internal.execution.Executor;
import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.runtime.Helpers;
import dev.surmise.testgen.internal.values.Access;
import java.lang.reflect.Constructor;
import java.lang.reflect.Member;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Chooses what a test asserts: its calls' results, and the few looks at its objects that show most of the last call. */
final class Oracle {
    private static final int LOOKS_AT_RESULT = 4;
    private static final int LOOKS_AT_CHANGE = 3;
    private static final int MOST_NESTED = 60;
    private static final int MOST_CHANGED_OBJECTS = 3;

    private final Goals goals;
    private final Access access;
    private final Observers observers;

    /** How often each has been chosen. Others get their turn, so that the tests together see all of the state. */
    private final Map<Member, Integer> chosen = new HashMap<>();

    /** @param nested whether it looks at a part of the object */
    private record Look(Value.Call call, Expectation seen, boolean nested) {}

    private record Sights(List<Look> looks, boolean changed) {}

Oracle(Goals goals, Access access) {
        this.goals = goals;
        this.access = access;
        observers = new Observers(access);
    }

    /** @param looking whether there is time to look at objects */
    Optional<Draft> draft(TestCase test, boolean looking) {
        Run run = new Run(goals, test, Run.COLD_STEPS);
        if (looking && !run.isBroken() && run.ending().isEmpty() && !run.isByChance()) {
            List<Value.Call> steps = new ArrayList<>(test.steps());
            Sights sights = sights(test);
sights.looks().forEach(look -> steps.add(look.call()));
            TestCase longer = new TestCase(steps);
            Run again = new Run(goals, longer, Run.COLD_STEPS);
            if (again.outcome().equals(run.outcome()) && !again.isByChance()) {
                return Optional.of(draft(longer, test.length(), sights.changed(), again));
            }
        }
        return run.isBroken() ? Optional.empty() : Optional.of(draft(test, test.length(), false, run));
    }

    private Draft draft(TestCase test, int actions, boolean changes, Run run) {
        Map<Integer, Expectation> expected = new TreeMap<>();
        run.expected().forEach((step, seen) -> {
            Expectation tellable = isNameable(seen) ? seen : Expectation.SOMETHING;
            if (step >= actions || isWorthAsserting(test, step, step == actions - 1, tellable)) {
                expected.put(step, tellable);
            }
        });
        Draft draft = new Draft(test, actions, changes, expected, run.ending());
        return run.isByChance() ? draft.withoutMessage() : draft;
    }

    private static boolean isWorthAsserting(TestCase test, int step, boolean focus, Expectation seen) {
        Value.Call call = test.steps().get(step);
        Member member = call.operation().member();
        boolean fromJdk =
                member.getDeclaringClass().getModule().isNamed() || member.getDeclaringClass() == Helpers.class;
        if (member instanceof Constructor<?>
                || !call.equals(Steps.meaning(call))
                || (fromJdk && !focus && !call.operation().hasReceiver())) {
            return false;
        }
        boolean unused = Trees.uses(test, step) == 0;
        return seen.value().isEmpty() || seen.value().get() instanceof Value.Result
                ? focus && (unused || seen.value().isPresent())
                : focus || unused || call.type().raw().isPrimitive();
    }

    private boolean isNameable(Expectation seen) {
        return seen.value().stream()
                .flatMap(value -> Trees.all(new TestCase(List.of(Steps.naming(value)))))
                .allMatch(value -> value instanceof Value.Null
                        || (access.allows(value.type().raw())
                                && !(value instanceof Value.Literal literal
                                        && literal.constant() instanceof Class<?> type
                                        && !access.allows(type))));
    }

    private Sights sights(TestCase test) {
        int last = test.length() - 1;
        List<Look> looks = new ArrayList<>();
        Run after = new Run(goals, test, 2 * Executor.STEPS);
        if (after.isBroken() || after.ending().isPresent()) { return new Sights(looks, false); }
        if (Expectation.SOMETHING.equals(after.expected().get(last))) {
            looks.addAll(best(steady(test, all(after, variable(test, last))), LOOKS_AT_RESULT));
        }
        Run before = new Run(goals, test.first(last), 2 * Executor.STEPS);
        int changedObjects = 0;
        List<Look> unchanged = new ArrayList<>();
        for (int step = last - 1;
                step >= 0
                        && changedObjects < MOST_CHANGED_OBJECTS
                        && !before.isBroken()
                        && before.ending().isEmpty();
                step--) {
            if (isAlias(after, step)) {
                continue;
            }
            List<Look> changed = new ArrayList<>();
            for (Look look : all(after, variable(test, step))) {
                (before.look(look.call())
                                        .map(Expectation::key)
                                        .equals(Optional.of(look.seen().key()))
                                ? unchanged
                                : changed)
                        .add(look);
            }
            List<Look> best = best(steady(test, changed), LOOKS_AT_CHANGE);
            looks.addAll(best);
            changedObjects += best.isEmpty() ? 0 : 1;
        }
        boolean changes = !looks.isEmpty();
if (!changes && Trees.last(test).type().raw() == void.class) {
            // That nothing changes is what such a test shows.
            Value first = Trees.last(test).parts().stream().findFirst().orElse(new Value.Null(JavaType.OBJECT));
            looks.addAll(best(
                    steady(
                            test,
                            unchanged.stream()
                                    .filter(look -> look.call().parts().contains(first))
                                    .toList()), 2)); } return new Sights(looks, changes);
    }

    private static boolean isAlias(Run run, int step) {
        return run.expected()
                .getOrDefault(step, Expectation.SOMETHING)
                .value()
                .filter(value -> !(value instanceof Value.Group))
                .isPresent();
    }

    private static Value variable(TestCase test, int step) {
        return new Value.Result(test.steps().get(step).type(), step);
    }

    private List<Look> all(Run run, Value variable) {
        List<Look> looks = new ArrayList<>();
        List<Value.Call> inner = new ArrayList<>();
        for (Value.Call observer : observers.of(variable)) {
            run.look(observer).ifPresent(seen -> {
                if (seen.value().isPresent()) {
                    looks.add(new Look(observer, seen, false));
                } else if (observer.operation().hasReceiver()
                        && !observer.type().equals(variable.type())) {
                    inner.addAll(partsOf(observer));
                }
            });
        }
        if (variable.type().raw().isArray() && looks.size() > 1) {
            // Its elements can be compared, which leaves nothing for a description to add.
            looks.remove(1);
        }
        inner.stream()
                .limit(MOST_NESTED)
                .forEach(observer -> run.look(observer)
                        .filter(seen -> seen.value().isPresent())
                        .ifPresent(seen -> looks.add(new Look(observer, seen, true))));
        looks.removeIf(look -> !isNameable(look.seen()) || look.seen().value().orElseThrow() instanceof Value.Result);
        return looks;
    }

    /** The order of a collection that is in no variable cannot be watched, so only its size and a sorted copy are safe. */
    private List<Value.Call> partsOf(Value.Call part) {
        Class<?> type = part.type().raw();
        boolean unordered = (Iterable.class.isAssignableFrom(type) && !List.class.isAssignableFrom(type))
                || Map.class.isAssignableFrom(type)
                || type == Object.class;
        return observers.of(part).stream()
                .filter(observer -> observer.equals(Steps.meaning(observer)))
                .filter(observer -> !unordered
                        || !observer.parts().contains(part)
                        || observer.operation().member().getName().equals("size"))
                .toList();
    }

    /** Those that show the same elsewhere, and when the others come in the opposite order. */
    private List<Look> steady(TestCase test, List<Look> looks) {
        return looks.isEmpty()
                ? looks
                : Surroundings.ABROAD.within(() -> {
                    Run other = new Run(goals, test, Run.COLD_STEPS);
                    List<Look> same = new ArrayList<>();
                    for (int i = looks.size() - 1; i >= 0 && other.outcome().equals("returned"); i--) {
                        if (other.look(looks.get(i).call())
                                .map(Expectation::key)
                                .equals(Optional.of(looks.get(i).seen().key()))) {
                            same.add(0, looks.get(i));
                        }
                    }
                    return same;
                });
    }

    private List<Look> best(List<Look> looks, int most) {
        Set<String> shown = new HashSet<>();
        List<Look> best = new ArrayList<>();
        int room = most;
        for (Look look : looks.stream()
                .sorted(Comparator.comparingDouble(this::worth).reversed())
                .toList()) {
            boolean trivial = look.seen().information() < 1;
            boolean twice = isSummary(look) && best.stream().anyMatch(Oracle::isSummary);
if (room > 0 && !twice && !(trivial && !best.isEmpty()) && shown.add(look.seen().gist())) {
                best.add(look);
                // Contents or a description say as much as several getters.
                room -= isSummary(look) ? 2 : 1;
                chosen.merge(look.call().operation().member(), 1, Integer::sum);
            }
        }
        return best;
    }

    private static boolean isSummary(Look look) {
        Member member = look.call().operation().member();
        return !look.nested() && (member.getName().equals("toString") || member instanceof Constructor<?>);
    }

    private double worth(Look look) {
        double turn = 1.0 / (1 + chosen.getOrDefault(look.call().operation().member(), 0));
        return look.seen().information() + (isSummary(look) ? 3 : 0) - (look.nested() ? 0.5 : 0) + turn;
    }
}
