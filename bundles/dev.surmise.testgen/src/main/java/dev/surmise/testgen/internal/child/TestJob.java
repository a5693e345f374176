package dev.surmise.testgen.internal.child;

import dev.surmise.core.BadInputException;
import dev.surmise.testgen.GeneratedTests;
import dev.surmise.testgen.TestTask;
import dev.surmise.testgen.internal.search.Search;
import dev.surmise.testgen.internal.writing.Reproducer;
import dev.surmise.testgen.internal.writing.Suite;
import dev.surmise.testgen.internal.writing.Suites;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** Searches for tests, and writes them. */
public final class TestJob implements Job {
    @Override
    public GeneratedTests run(Workshop workshop) throws BadInputException {
        TestTask task = workshop.task();
        Search search = workshop.search(task);
        if (search.obstacle().isPresent()) {
            return GeneratedTests.none(
                    task.className(), 0, false, search.obstacle().get());
        }
        // Even the shortest search tries one test.
        boolean going = workshop.evaluations() == 0 || !workshop.isStopping();
        while (going && workshop.evaluations() < task.evaluations()) {
            workshop.advance(search);
            going = !workshop.isStopping() && !search.isExhausted();
        }
        Duration patience = workshop.startWriting();
        List<Reproducer> found = workshop.reproducers();
        Suite suite = Suites.write(workshop.subject(), search.archive(), found, patience);
        return new GeneratedTests(
                task.className(),
                suite.files(),
                suite.coverage(),
                found.stream().map(Reproducer::finding).toList(),
                workshop.evaluations(),
                false,
                Stream.concat(suite.notes().stream(), workshop.notes().stream()).toList());
    }
}
