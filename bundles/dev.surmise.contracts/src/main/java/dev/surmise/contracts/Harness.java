package dev.surmise.contracts;

import dev.surmise.testgen.SourceFile;
import java.util.List;

/**
 * The Java around the clauses, which only the JVM that has the class can write.
 *
 * @param path of the class of checks, below a source folder
 * @param pieces its text. The invariants go after the first, and each method's clauses after one of the next.
 * @param tests those that call it
 */
public record Harness(String path, List<String> pieces, List<SourceFile> tests) {
    public static final Harness NONE = new Harness("", List.of(), List.of());

    public Harness {
        pieces = List.copyOf(pieces);
        tests = List.copyOf(tests);
    }
}
