package dev.surmise.lang.checking;

import dev.surmise.core.Problem;
import dev.surmise.lang.Specifications;
import dev.surmise.timed.automata.Scenario;
import java.util.Optional;

/**
 * One thing that was checked, such as an edge, a scenario or an example.
 *
 * @param range where it is written; empty for JSON
 * @param message empty if it passed; its first line stands by itself
 * @param test a scenario that fails on the system, to paste into the block
 */
public record Item(String name, Optional<Problem.Range> range, Status status, String message, Optional<Scenario> test) {
    static Item of(String name, Optional<Problem.Range> range, Status status, String message) {
        return new Item(name, range, status, message, Optional.empty());
    }

    /** The message for a list, such as the Problems view. */
    public String inOneLine() {
        return message.replace("\n  happened", "; happened")
                .replace("\n  expected", " Expected")
                .replaceAll("(?<!\\.)\n  ", ". ")
                .replaceAll("\\s*\n\\s*", " ");
    }

    /** The message and the test, as a compiler would print them for this file. */
    public String describe(String file) {
        return file + range.map(it -> ":" + it.line() + ":" + it.column()).orElse("") + ": error: " + message
                + test.map(it -> "\nThe shortest test that shows it:\n"
                                + Specifications.print(it).stripTrailing())
                        .orElse("");
    }
}
