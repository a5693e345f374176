package dev.surmise.contracts.report;

import dev.surmise.contracts.Clause;
import dev.surmise.contracts.Contracts;
import dev.surmise.contracts.MethodContract;
import dev.surmise.core.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Contracts as text that reads like a JML interface file. */
public final class Listing {
    private static final String INDENT = "    ";

    private Listing() {}

    /** The invariants, and then each method that has clauses. It is empty if there is no clause at all. */
    public static String of(Contracts contracts) {
        List<String> paragraphs = new ArrayList<>();
        if (!contracts.invariants().isEmpty()) {
            paragraphs.add(comments(contracts.invariants()));
        }
        for (MethodContract method : contracts.methods()) {
            if (!method.clauses().isEmpty()) {
                paragraphs.add(comments(method.clauses()) + line(method.signature() + ";"));
            }
        }
        return paragraphs.isEmpty()
                ? ""
                : "class " + Printable.of(contracts.className()) + " {\n" + String.join("\n", paragraphs) + "}\n";
    }

    private static String comments(List<Clause> clauses) {
        return clauses.stream().map(clause -> line("//@ " + clause.jml())).collect(Collectors.joining());
    }

    private static String line(String text) {
        return INDENT + Printable.of(text) + "\n";
    }
}
