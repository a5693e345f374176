package dev.surmise.testgen.internal.writing;

import dev.surmise.testgen.Coverage;
import dev.surmise.testgen.SourceFile;
import java.util.List;

/**
 * The test classes for one class.
 *
 * @param notes sentences for the user on what was left out
 */
public record Suite(List<SourceFile> files, Coverage coverage, List<String> notes) {
    public Suite {
        files = List.copyOf(files);
        notes = List.copyOf(notes);
    }
}
