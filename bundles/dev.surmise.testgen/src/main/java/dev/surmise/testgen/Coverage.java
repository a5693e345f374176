package dev.surmise.testgen;

import java.util.List;

/** What the written tests reach of a class and its nested ones. */
public record Coverage(List<Line> lines) {
    public Coverage {
        lines = List.copyOf(lines);
    }

    /**
     * One line of source, in one method.
     *
     * @param number 0 if the class file has no lines
     * @param hits how often the tests ran it
     */
    public record Line(String owner, String method, int number, long hits, int coveredBranches, int branches) {}

    public int branches() {
        return lines.stream().mapToInt(Line::branches).sum();
    }

    public int coveredBranches() {
        return lines.stream().mapToInt(Line::coveredBranches).sum();
    }
}
