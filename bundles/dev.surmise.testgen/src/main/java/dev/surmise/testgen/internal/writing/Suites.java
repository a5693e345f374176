package dev.surmise.testgen.internal.writing;
import java.time.Duration;
import dev.surmise.testgen.internal.execution.Executor;
import java.util.List;
import dev.surmise.testgen.internal.subject.Subject;
import dev.surmise.testgen.internal.model.TestCase;

/** Turns what the search has found into test classes. */
public final class Suites {
    private Suites() {}

    public static Suite write(Subject subject, List<TestCase> archive, List<Reproducer> crashes, Duration patience) {
        Tally tally = new Tally(subject.goals());
        for (TestCase test : archive) {
            new Executor(subject.goals()).run(test);
            tally.add();
        }
        return new Suite(List.of(), tally.coverage(), List.of("Tests are not printed yet."));
    }
}
