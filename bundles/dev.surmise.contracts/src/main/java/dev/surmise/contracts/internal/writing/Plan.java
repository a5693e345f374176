package dev.surmise.contracts.internal.writing;

import dev.surmise.contracts.internal.exploring.Routine;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import java.util.List;
import java.util.Map;

/**
 * The calls that the written test makes.
 *
 * @param sequences for each method
 * @param starts the calls that begin a walk, or none for no walks
 * @param building the steps of a walk that make an object larger. Each is a call on the result of step 0.
 */
public record Plan(
        Map<Routine, List<TestCase>> sequences,
        List<Value.Call> starts,
        List<Value.Call> building,
        List<Value.Call> others) {}
