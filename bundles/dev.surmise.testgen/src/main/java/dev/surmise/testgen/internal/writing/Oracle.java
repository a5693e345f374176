package dev.surmise.testgen.internal.writing;

import dev.surmise.testgen.internal.coverage.Goals;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.runtime.Helpers;
import dev.surmise.testgen.internal.subject.Subject;
import dev.surmise.testgen.internal.values.Access;
import java.lang.reflect.Constructor;
import java.lang.reflect.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Chooses what a test asserts: the results of its calls, its exception, and some {@link Looks} at the end. */
final class Oracle {
    private final Goals goals;
    private final Access access;
    private final Looks looks;

    Oracle(Subject subject, Access access) {
        goals = subject.goals();
        this.access = access;
        looks = new Looks(subject, access);
    }

    /** @param looking whether there is time to look at objects */
    Optional<Draft> draft(TestCase test, boolean looking) {
        Run run = new Run(goals, test, Run.COLD_STEPS);
        if (looking && !run.isBroken() && run.ending().isEmpty() && !run.isByChance()) {
            List<Value.Call> steps = new ArrayList<>(test.steps());
            Looks.Sights sights = looks.at(test);
            steps.addAll(sights.calls());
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
        Set<Integer> hashed = OwnHashing.affected(goals, test, run);
        run.expected().forEach((step, seen) -> {
            Expectation tellable = seen.isNameable(access) ? seen : Expectation.SOMETHING;
            if (!hashed.contains(step)
                    && (step >= actions || isWorthAsserting(test, step, step == actions - 1, tellable))) {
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
        boolean onlyIdentity = seen.value().isEmpty() || seen.value().get() instanceof Value.Result;
        return onlyIdentity
                ? (focus && (unused || seen.value().isPresent()))
                : (focus || unused || call.type().raw().isPrimitive());
    }
}
