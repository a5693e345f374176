package dev.surmise.contracts.report;

import static dev.surmise.core.Words.count;

import dev.surmise.contracts.Breach;
import dev.surmise.contracts.ContractProgress;
import dev.surmise.contracts.Contracts;
import dev.surmise.contracts.MethodContract;
import dev.surmise.core.Printable;
import dev.surmise.testgen.report.TestReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Words what came of inferring contracts, for all front ends. */
public final class ContractReport {
    private ContractReport() {}

    /** Such as "studying remove(int), step 4 of 12". */
    public static String progress(ContractProgress progress) {
        return Printable.of(progress.activity())
                + (progress.total() == 0 ? "" : ", step " + (progress.done() + 1) + " of " + progress.total());
    }

    /** Such as "2 invariants, and 9 clauses for 3 methods. 1 breach." */
    public static String summary(Contracts contracts) {
        int invariants = contracts.invariants().size();
        int clauses = contracts.clauses().size() - invariants;
        long methods = contracts.methods().stream()
                .filter(method -> !method.clauses().isEmpty())
                .count();
        List<String> parts = new ArrayList<>();
        if (invariants > 0) {
            parts.add(count(invariants, "invariant", "invariants"));
        }
        if (clauses > 0) {
            parts.add(count(clauses, "clause", "clauses") + " for " + count(methods, "method", "methods"));
        }
        return (parts.isEmpty() ? "No contracts were inferred." : String.join(", and ", parts) + ".")
                + ifAny(contracts.breaches(), "breach.", "breaches.")
                + ifAny(contracts.findings(), "finding.", "findings.");
    }

    /** The summary, and indented below it the methods, the breaches, the network, the findings and the notes. */
    public static List<String> lines(Contracts contracts) {
        List<String> details = new ArrayList<>();
        contracts.methods().forEach(method -> details.add(method.signature() + ": " + evidence(method)));
        contracts.breaches().forEach(breach -> details.addAll(breach(breach)));
        contracts.networks().forEach(network -> details.addAll(network.report()));
        contracts.findings().forEach(finding -> details.add(TestReport.finding(finding)));
        details.addAll(notes(contracts));
        List<String> lines = new ArrayList<>(List.of(contracts.className() + ": " + summary(contracts)));
        details.stream().flatMap(String::lines).forEach(line -> lines.add("  " + line));
        return lines.stream().map(Printable::of).toList();
    }

    /** Such as "withstood 2,000 calls, catches 7 of 8 faults". */
    public static String evidence(MethodContract method) {
        String calls = count(method.calls(), "call", "calls");
        return (method.clauses().isEmpty() ? "no clause after " : "withstood ")
                + calls
                + (method.faults() == 0
                        ? ""
                        : String.format(Locale.ROOT, ", catches %,d of ", method.faultsCaught())
                                + count(method.faults(), "fault", "faults"));
    }

    /** A headline, and indented below it the calls and what they break. */
    public static List<String> breach(Breach breach) {
        List<String> lines = new ArrayList<>(List.of("Breach in " + breach.method() + ":"));
        breach.statements().stream().flatMap(String::lines).forEach(statement -> lines.add("  " + statement));
        if (breach.broken().isEmpty()) {
            lines.add("  // The network rejects the object, though no invariant is broken.");
        }
        breach.broken().forEach(invariant -> lines.add("  // Broken: " + invariant));
        return lines;
    }

    /** The engine's notes, after what the figures do not tell. */
    public static List<String> notes(Contracts contracts) {
        List<String> notes = new ArrayList<>();
        if (!contracts.complete()) {
            notes.add("The inference was stopped early, so contracts and breaches may be missing.");
        }
        notes.addAll(contracts.notes());
        return notes;
    }

    private static String ifAny(List<?> items, String one, String several) {
        return items.isEmpty() ? "" : " " + count(items.size(), one, several);
    }
}
