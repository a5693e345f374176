package dev.surmise.testgen;

import java.util.List;

/**
 * All that came of one class.
 *
 * @param files the tests, and apart from them the disabled reproducers of the findings
 * @param notes sentences for the user, such as why nothing could be generated
 */
public record GeneratedTests(
        String className,
        List<SourceFile> files,
        Coverage coverage,
        List<Finding> findings,
        long evaluations,
        boolean cancelled,
        List<String> notes) {
    public GeneratedTests {
        files = List.copyOf(files);
        findings = List.copyOf(findings);
        notes = List.copyOf(notes);
    }

    /** Of a run that has ended with no test. */
    public static GeneratedTests none(String className, long evaluations, boolean cancelled, String cause) {
        return new GeneratedTests(
                className, List.of(), new Coverage(List.of()), List.of(), evaluations, cancelled, List.of(cause));
    }
}
