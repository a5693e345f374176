package dev.surmise.benchmarks.testgen;

import dev.surmise.testgen.TestTask;
import dev.surmise.testgen.internal.inputs.Generators;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.search.Search;
import dev.surmise.testgen.internal.subject.Subject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The search for tests in a JVM of its own, with no guard, watch or journal. It prints its evaluations per second. */
final class BareSearch implements Search.Observer {
    private BareSearch() {}

    /** Takes the class, the seed, the evaluations, and the entries of the class path. */
    public static void main(String[] arguments) throws ClassNotFoundException, IOException {
        long evaluations = Long.parseLong(arguments[2]);
        TestTask task =
                new TestTask(arguments[0], Set.of(), Long.parseLong(arguments[1]), Optional.empty(), evaluations, true);
        Subject subject = Subject.load(
                task.className(), Stream.of(arguments).skip(3).map(Path::of).toList(), UnaryOperator.identity());
        Search search =
                new Search(subject, task, Generators.all(subject, task, note -> {}), task.models(), new BareSearch());
        Pace pace = new Pace(evaluations);
        for (long done = 1; done <= evaluations; done++) {
            search.step();
            pace.reach(done);
        }
        System.out.println(pace.perSecond());
    }

    @Override
    public void archived(TestCase test) {}

    @Override
    public void crashed(TestCase test, Throwable cause) {}
}
