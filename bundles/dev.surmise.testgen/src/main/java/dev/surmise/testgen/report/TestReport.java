package dev.surmise.testgen.report;

import static dev.surmise.core.Words.count;

import dev.surmise.core.Printable;
import dev.surmise.testgen.Coverage;
import dev.surmise.testgen.Finding;
import dev.surmise.testgen.GeneratedTests;
import dev.surmise.testgen.Outcome;
import dev.surmise.testgen.SourceFile;
import dev.surmise.testgen.TestProgress;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Words what came of generating tests, for all front ends. */
public final class TestReport {
    private static final int MOST_GAPS = 10;

    private TestReport() {}

    public static String progress(TestProgress progress) {
        return new Tally(progress.coveredBranches(), progress.branches()).describe("branch", "branches") + ", "
                + count(progress.evaluations(), "test", "tests") + " tried"
                + (progress.findings() == 0 ? "" : ", " + count(progress.findings(), "finding", "findings"));
    }

    /** A sentence such as "12 tests cover 7 of 8 branches (87.5%) and 20 of 20 lines (100%)." */
    public static String summary(GeneratedTests tests) {
        return summary(List.of(tests));
    }

    /** The same for several classes, with those that got no tests. */
    public static String total(List<Outcome> outcomes) {
        List<GeneratedTests> all = outcomes.stream().map(Outcome::tests).toList();
        long empty = all.stream().filter(it -> testCount(it) == 0).count();
        return count(all.size(), "class", "classes") + (empty == 0 ? "" : ", " + empty + " without tests") + ": "
                + summary(all);
    }

    /** The summary, and indented below it the notes, the findings and the first branches that are not reached. */
    public static List<String> lines(Outcome outcome) {
        GeneratedTests tests = outcome.tests();
        List<String> details = new ArrayList<>(notes(outcome));
        tests.findings().forEach(finding -> details.add(finding(finding)));
        List<Gap> gaps = gaps(outcome);
        if (testCount(tests) > 0) {
            gaps.stream().limit(MOST_GAPS).forEach(gap -> details.add("Not reached in " + gap.describe()));
            if (gaps.size() > MOST_GAPS) {
                details.add(
                        "Not reached: branches in " + count(gaps.size() - MOST_GAPS, "more method", "more methods"));
            }
        }
        List<String> lines = new ArrayList<>(List.of(tests.className() + ": " + summary(tests)));

        details.stream().flatMap(String::lines).forEach(line -> lines.add("  " + Printable.of(line)));
        return lines;
    }

    /** What is not reached of the methods that were aimed at. */
    public static List<Gap> gaps(Outcome outcome) {
        return Gap.of(outcome.tests().className(), aimedAt(outcome));
    }

    /** The engine's notes, after what the figures do not tell. */
    public static List<String> notes(Outcome outcome) {
        List<String> notes = new ArrayList<>();
        if (outcome.status() == Outcome.Status.STOPPED && outcome.tests().evaluations() > 0) {
            notes.add("The search was stopped early.");
        }
        if (!outcome.target().methods().isEmpty() && testCount(outcome.tests()) > 0) {
            notes.add("In the chosen methods, they cover " + reach(List.of(aimedAt(outcome))) + ".");
        }
        notes.addAll(outcome.tests().notes());
        return notes;
    }

    public static String finding(Finding finding) {
        return headline(finding) + ": " + finding.description();
    }

    /** Such as "Endless loop in parse(String)". */
    public static String headline(Finding finding) {
        return title(finding.kind()) + " in " + finding.signature();
    }

    private static String title(Finding.Kind kind) {
        return switch (kind) {
            case EXIT -> "Exit";
            case ENDLESS_LOOP -> "Endless loop";
            case STACK_OVERFLOW -> "Stack overflow";
            case OUT_OF_MEMORY -> "Out of memory";
            case JVM_CRASH -> "JVM crash";
            case FORBIDDEN -> "Forbidden action";
        };
    }

    /** The tests that run, so without the disabled reproducers. */
    public static int testCount(GeneratedTests tests) {
        return tests.files().stream()
                .filter(file -> !file.path().endsWith("CrashTest.java"))
                .mapToInt(SourceFile::tests)
                .sum();
    }

    private static String summary(List<GeneratedTests> all) {
        int tests = all.stream().mapToInt(TestReport::testCount).sum();
        int findings = all.stream().mapToInt(it -> it.findings().size()).sum();
        String covered = tests == 0
                ? "No tests were generated."
                : count(tests, "test covers ", "tests cover ")
                        + reach(all.stream().map(GeneratedTests::coverage).toList()) + ".";
        return covered + (findings == 0 ? "" : " " + count(findings, "finding.", "findings."));
    }

    private static String reach(List<Coverage> all) {
        Tally branches = sum(all, Tally::ofBranches);
        Tally lines = sum(all, Tally::ofLines);
        if (branches.total() == 0) {
            return lines.total() == 0 ? "code without branches" : lines.describe("line", "lines");
        }
        return branches.describe("branch", "branches")
                + (lines.total() == 0 ? "" : " and " + lines.describe("line", "lines"));
    }

    private static Tally sum(List<Coverage> all, Function<Coverage, Tally> measure) {
        return all.stream().map(measure).reduce(Tally.NONE, Tally::plus);
    }

    private static Coverage aimedAt(Outcome outcome) {
        Set<String> methods = outcome.target().methods();
        return new Coverage(outcome.tests().coverage().lines().stream()
                .filter(line -> methods.isEmpty() || methods.contains(Gap.enclosingMethod(line)))
                .toList());
    }
}
