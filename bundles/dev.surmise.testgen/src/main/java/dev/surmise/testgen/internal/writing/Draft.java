package dev.surmise.testgen.internal.writing;

import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A test with its assertions.
 *
 * @param actions how many steps act. Those after them only look.
 * @param changes whether the last of them has made or changed what the others see
 * @param expected by step
 * @param ending what the last step throws
 */
public record Draft(
        TestCase test, int actions, boolean changes, Map<Integer, Expectation> expected, Optional<Ending> ending) {
    /** The call that the test is about. */
    public Value.Call focus() {
        return test.steps().get(actions - 1);
    }

    /** Without what is asserted of one step. Looking may change things, so later looks go with an earlier one. */
    Draft without(int step) {
        Map<Integer, Expectation> kept = new TreeMap<>(expected);
        kept.keySet().removeIf(other -> other == step || (step >= actions && other > step));
        return new Draft(
                step >= actions ? test.first(Math.min(step, test.length())) : test, actions, changes, kept, ending);
    }

    Draft withoutMessage() {
        return new Draft(test, actions, changes, expected, ending.map(it -> new Ending(it.type(), Optional.empty())));
    }
}
