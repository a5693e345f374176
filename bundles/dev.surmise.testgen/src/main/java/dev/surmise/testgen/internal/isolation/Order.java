package dev.surmise.testgen.internal.isolation;

import dev.surmise.testgen.Grammar;
import dev.surmise.testgen.TestTask;
import dev.surmise.traces.machines.StateMachine;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a child JVM is to do. The parent minds the time.
 *
 * @param job the class of the {@code Job}
 * @param brief what the job needs to know besides
 * @param life how many children have come before
 */
public record Order(
        String job,
        String brief,
        String className,
        List<String> methods,
        long seed,
        long evaluations,
        boolean structuredInputs,
        List<Grammar> grammars,
        List<StateMachine> models,
        List<String> classpath,
        int life) {

    static Order of(Assignment assignment, List<Path> classpath, int life) {
        TestTask task = assignment.task();
        List<String> entries = classpath.stream()
                .map(entry -> entry.toAbsolutePath().normalize().toString())
                .toList();
        return new Order(
                assignment.job().getName(),
                assignment.brief(),
                task.className(),
                List.copyOf(task.methods()),
                task.seed(),
                task.evaluations(),
                task.structuredInputs(),
                task.grammars(),
                task.models(),
                entries,
                life);
    }

    /** Each child has its own seed, or it would walk into the same crash. */
    public TestTask task() {
        return new TestTask(
                className,
                Set.copyOf(methods),
                seed + ((long) life << Integer.SIZE),
                Optional.empty(),
                evaluations,
                structuredInputs,
                grammars,
                models);
    }
}
