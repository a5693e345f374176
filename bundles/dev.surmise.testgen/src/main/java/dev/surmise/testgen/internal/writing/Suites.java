package dev.surmise.testgen.internal.writing;

import dev.surmise.testgen.Coverage;
import dev.surmise.testgen.internal.execution.Executor;
import dev.surmise.testgen.internal.model.Codec;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.runtime.Influences;
import dev.surmise.testgen.internal.subject.Subject;
import dev.surmise.testgen.internal.values.Access;
import dev.surmise.testgen.internal.writing.source.Compilation;
import dev.surmise.testgen.internal.writing.source.Place;
import dev.surmise.testgen.internal.writing.source.TestMethod;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Turns what the search has found into test classes. */
public final class Suites {
    private Suites() {}

    /**
     * Selects, minimises, asserts, checks and prints.
     *
     * @param patience about how long it may take
     */
    public static Suite write(Subject subject, List<TestCase> archive, List<Reproducer> crashes, Duration patience) {
        try {
            return write(subject.reload(), archive, crashes, new Deadline(patience));
        } finally {
            Influences.stop();
        }
    }

    private static Suite write(Subject subject, List<TestCase> archive, List<Reproducer> crashes, Deadline deadline) {
        Access access = new Access(subject.type());
        Oracle oracle = new Oracle(subject, access);
        List<TestCase> candidates = candidates(archive, subject.loader());
        List<TestCase> selected = new Selection(subject.goals(), deadline).select(candidates);
        List<Draft> drafts = Warming.repeatWhereNeeded(subject, selected).stream()
                .flatMap(test -> oracle.draft(test, !deadline.isPast(1)).stream())
                .toList();
        List<Draft> stable = new Stability(subject, deadline).check(drafts);

        List<String> notes = new ArrayList<>();
        if (stable.size() < drafts.size() || (drafts.isEmpty() && !candidates.isEmpty())) {
            notes.add("Tests were left out that depend on files, time, chance, the locale or the order of tests.");
        }
        Compilation compilation = new Compilation(new Place(subject, access));
        Compilation.Checked tests = compilation.check(
                "GeneratedTest",
                stable.stream()
                        .map(draft -> new TestMethod(draft, Optional.empty()))
                        .toList());
        Compilation.Checked reproducers = compilation.check(
                "CrashTest",
                crashes.stream().map(crash -> method(crash, subject.loader())).toList());
        Stream.concat(tests.errors().stream(), reproducers.errors().stream())
                .distinct()
                .forEach(error -> notes.add("A test was left out that does not compile: " + error));
        return new Suite(
                Stream.concat(tests.file().stream(), reproducers.file().stream())
                        .toList(),
                coverage(subject, tests.methods()),
                notes);
    }

    /** Each test, and each of its beginnings, since only a last call has all of its effects looked at. The small come first. */
    private static List<TestCase> candidates(List<TestCase> archive, ClassLoader loader) {
        Set<TestCase> candidates = new LinkedHashSet<>();
        for (TestCase test : archive) {
            TestCase flat = Steps.flatten(Codec.copy(test, loader));
            for (int length = 1; length <= flat.length(); length++) {
                Value.Call last = flat.steps().get(length - 1);
                if (last.equals(Steps.meaning(last))) {
                    candidates.add(flat.first(length));
                }
            }
        }
        return candidates.stream()
                .sorted(Comparator.comparingInt(TestCase::size))
                .toList();
    }

    private static TestMethod method(Reproducer crash, ClassLoader loader) {
        TestCase flat = Steps.flatten(Codec.copy(crash.test(), loader));
        return new TestMethod(
                new Draft(flat, flat.length(), false, Map.of(), Optional.empty()), Optional.of(crash.finding()));
    }

    private static Coverage coverage(Subject subject, List<TestMethod> methods) {
        Influences.stop();
        ClassLoader loader = subject.reload().loader();
        Tally tally = new Tally(subject.goals());
        for (TestMethod method : methods) {
            new Executor(subject.goals()).run(Codec.copy(method.draft().test(), loader), Run.COLD_STEPS);
            tally.add();
        }
        return tally.coverage();
    }
}
