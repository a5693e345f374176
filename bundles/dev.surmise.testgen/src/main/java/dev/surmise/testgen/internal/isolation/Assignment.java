package dev.surmise.testgen.internal.isolation;

import dev.surmise.testgen.TestTask;
import dev.surmise.testgen.internal.child.Job;
import java.util.List;

/**
 * Work for a guarded child JVM.
 *
 * @param task names the class, and has the seed and the limits
 * @param brief what the job needs to know besides
 * @param libraries one class of each jar that the job needs, beyond those of the test generator
 */
public record Assignment(TestTask task, Class<? extends Job> job, String brief, List<Class<?>> libraries) {}
