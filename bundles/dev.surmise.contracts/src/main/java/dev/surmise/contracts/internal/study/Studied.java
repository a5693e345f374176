package dev.surmise.contracts.internal.study;

import dev.surmise.contracts.internal.exploring.Routine;
import dev.surmise.contracts.internal.terms.Formula;
import dev.surmise.testgen.internal.model.TestCase;
import java.util.List;
import java.util.Map;

/**
 * What is known of one method.
 *
 * @param support for each clause, in their order
 * @param caught the numbers of the faults that each clause and each invariant catches
 * @param tests that end with a call of it, the most telling first
 */
public record Studied(
        Routine routine,
        Map<Formula, Long> support,
        long calls,
        int faults,
        Map<Formula, List<Integer>> caught,
        List<TestCase> tests) {}
