package dev.surmise.lang.checking;

import dev.surmise.core.Problem;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The check of one block.
 *
 * @param summary says what was tested
 */
public record BlockReport(String name, Optional<Problem.Range> range, List<Item> items, String summary) {
    public BlockReport {
        items = List.copyOf(items);
    }

    public Status status() {
        return items.stream().map(Item::status).max(Comparator.naturalOrder()).orElse(Status.UNTESTED);
    }

    /** What went wrong. Of those with a test, the shortest comes first. */
    public List<Item> problems() {
        return items.stream()
                .filter(item -> item.status().isProblem())
                .sorted(Comparator.comparingInt(
                        item -> item.test().map(it -> it.steps().size()).orElse(0)))
                .toList();
    }
}
