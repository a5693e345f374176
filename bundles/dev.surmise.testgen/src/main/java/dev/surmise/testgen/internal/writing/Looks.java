package dev.surmise.testgen.internal.writing;

import dev.surmise.testgen.internal.coverage.Goals;
import dev.surmise.testgen.internal.execution.Executor;
import dev.surmise.testgen.internal.model.Codec;
import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.subject.Subject;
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

/** Chooses the few looks at a test's objects that show most of what its last call has made or changed. */
final class Looks {
    private static final int LOOKS_AT_RESULT = 4;
    private static final int LOOKS_AT_CHANGE = 3;
    private static final double LONG_TO_READ = 300;
    private static final int MOST_NESTED = 60;
    private static final int MOST_CHANGED_OBJECTS = 3;
    private final Goals goals;
    private final Access access;
    private final Observers observers;

    /** Its classes have only ever run abroad, so they have cached that place's locale and time zone. */
    private final ClassLoader abroad;

    private final Map<Value.Call, Value.Call> copies = new HashMap<>();
    /** How often each has been chosen. Others get their turn, so that the tests together see all of the state. */
    private final Map<Member, Integer> chosen = new HashMap<>();

    /** @param nested whether it looks at a part of the object */
    private record Look(Value.Call call, Expectation seen, boolean nested) {}

    /** @param changed false if the looks only show that nothing has changed */
    record Sights(List<Value.Call> calls, boolean changed) {}

    Looks(Subject subject, Access access) {
        goals = subject.goals();
        abroad = subject.reload().loader();
        this.access = access;
        observers = new Observers(access);
    }

    Sights at(TestCase test) {
        int last = test.length() - 1;
        List<Look> looks = new ArrayList<>();
        Run after = new Run(goals, test, 2 * Executor.STEPS);
        if (after.isBroken() || after.ending().isPresent()) {
            return new Sights(List.of(), false);
        }
        if (Expectation.SOMETHING.equals(after.expected().get(last))) {
            looks.addAll(best(test, all(after, variable(test, last)), LOOKS_AT_RESULT));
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
            List<Look> best = best(test, changed, LOOKS_AT_CHANGE);
            looks.addAll(best);
            changedObjects += best.isEmpty() ? 0 : 1;
        }
        boolean changes = !looks.isEmpty();
        if (!changes && test.last().type().raw() == void.class) {
            // That nothing changes is what such a test shows.
            Value first = test.last().parts().stream().findFirst().orElse(new Value.Null(JavaType.OBJECT));
            looks.addAll(best(
                    test,
                    unchanged.stream()
                            .filter(look -> look.call().parts().contains(first))
                            .toList(),
                    2));
        }
        return new Sights(looks.stream().map(Look::call).toList(), changes);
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
        looks.removeIf(
                look -> !look.seen().isNameable(access) || look.seen().value().orElseThrow() instanceof Value.Result);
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
                    Run other = new Run(
                            goals,
                            new TestCase(test.steps().stream().map(this::abroad).toList()),
                            Run.COLD_STEPS);
                    List<Look> same = new ArrayList<>();
                    for (int i = looks.size() - 1; i >= 0 && other.outcome().equals("returned"); i--) {
                        if (other.look(abroad(looks.get(i).call()))
                                .map(Expectation::key)
                                .equals(Optional.of(looks.get(i).seen().key()))) {
                            same.add(0, looks.get(i));
                        }
                    }
                    return same;
                });
    }

    private Value.Call abroad(Value.Call step) {
        return copies.computeIfAbsent(step, it -> Codec.copy(it, abroad));
    }

    private List<Look> best(TestCase test, List<Look> looks, int most) {
        Set<String> shown = new HashSet<>();
        List<Look> best = new ArrayList<>();
        int room = most;
        for (Look look : steady(test, looks).stream()
                .sorted(Comparator.comparingDouble(this::worth).reversed())
                .toList()) {
            boolean trivial = look.seen().information() < 1;
            boolean twice = isSummary(look) && best.stream().anyMatch(Looks::isSummary);
            if (room > 0
                    && !twice
                    && !(trivial && !best.isEmpty())
                    && !isHashed(test, look)
                    && shown.add(look.seen().gist())) {
                best.add(look);
                // Contents or a description say as much as several getters.
                room -= isSummary(look)
                                || look.seen().value().orElseThrow().parts().size() > 1
                        ? 2
                        : 1;
                chosen.merge(look.call().operation().member(), 1, Integer::sum);
            }
        }
        return best;
    }

    private boolean isHashed(TestCase test, Look look) {
        TestCase longer = test.insert(test.length(), look.call());
        return OwnHashing.affected(goals, longer, new Run(goals, longer, 2 * Executor.STEPS))
                .contains(test.length());
    }

    private static boolean isSummary(Look look) {
        Member member = look.call().operation().member();
        return !look.nested() && (member.getName().equals("toString") || member instanceof Constructor<?>);
    }

    private double worth(Look look) {
        double turn = 1.0 / (1 + chosen.getOrDefault(look.call().operation().member(), 0));
        return look.seen().information()
                + (isSummary(look) ? 3 : 0)
                - (look.nested() ? 0.5 : 0)
                - look.seen().key().length() / LONG_TO_READ
                + turn;
    }
}
