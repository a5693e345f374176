package dev.surmise.benchmarks.contracts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.contracts.Classifier.Verdict;
import java.util.LinkedList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerdictsTest {
    @ParameterizedTest
    @ValueSource(classes = {LinkedList.class, TreeMap.class, PriorityQueue.class})
    void aWrittenInvariantHoldsUntilAFieldChanges(Class<?> type) throws ReflectiveOperationException {
        Verdicts verdicts = Verdicts.on(type, 100, 1, object -> Verdict.VALID);
        assertEquals(new Share(100, 100), verdicts.share(it -> it.valid() && !it.isChanged(), Verdict.VALID));
        assertTrue(verdicts.share(it -> !it.valid(), Verdict.VALID).part() > 100);
    }

    @Test
    void acceptingAllMisjudgesJustTheFieldsThatMatter() throws ReflectiveOperationException {
        List<String> fields = Verdicts.on(LinkedList.class, 100, 1, object -> Verdict.VALID).misjudged().stream()
                .map(line -> line.replaceFirst(":.*", ""))
                .toList();
        assertEquals(
                List.of("LinkedList.first", "LinkedList.last", "LinkedList.size", "Node.next", "Node.prev"), fields);
    }
}
