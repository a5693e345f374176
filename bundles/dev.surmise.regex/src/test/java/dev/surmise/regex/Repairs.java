package dev.surmise.regex;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Runs repairs for the tests. */
final class Repairs {
    private Repairs() {}

    static Oracle like(String pattern) {
        return Pattern.compile(pattern).asMatchPredicate()::test;
    }

    static RepairOutcome repair(String pattern, Oracle oracle) throws BadInputException {
        return repair(pattern, oracle, RepairSettings.defaults());
    }

    static RepairOutcome repair(String pattern, Oracle oracle, RepairSettings settings) throws BadInputException {
        return Repairer.repair(
                new RepairTask(Optional.of(pattern), Mode.MATCHES, Map.of(), List.of()),
                Optional.of(oracle),
                settings,
                Cancellation.NEVER);
    }

    static RepairOutcome repair(RepairTask task, Optional<Oracle> oracle) throws BadInputException {
        return Repairer.repair(task, oracle, RepairSettings.defaults(), Cancellation.NEVER);
    }

    static RepairSettings within(long queries) {
        return new RepairSettings(1, queries, Optional.empty(), 2);
    }

    static RegexDifference difference(Regex first, Regex second) throws BadInputException {
        return RegexDifference.of(first, second, Cancellation.NEVER);
    }

    static void assertSameLanguage(String expected, Regex actual) throws BadInputException {
        RegexDifference difference = difference(new Regex(expected, actual.mode()), actual);
        assertEquals(Optional.empty(), difference.onlyFirst().or(difference::onlySecond), actual.pattern());
    }
}
