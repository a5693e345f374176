package dev.surmise.lang.editing;

import java.util.List;

/** One way to solve a problem. */
public record Fix(String title, List<Edit> edits) {
    public Fix {
        edits = List.copyOf(edits);
    }
}
