package dev.surmise.testgen.internal.child;

import dev.surmise.core.BadInputException;
import dev.surmise.testgen.internal.execution.Executor;
import dev.surmise.testgen.internal.findings.Journal;
import dev.surmise.testgen.internal.findings.Symptom;
import dev.surmise.testgen.internal.findings.Watch;
import dev.surmise.testgen.internal.guard.Agent;
import dev.surmise.testgen.internal.isolation.Order;
import dev.surmise.testgen.internal.runtime.Meter;
import dev.surmise.testgen.internal.subject.Subject;
import dev.surmise.worker.RunningOracle;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Loads and initialises the class under test, or says why that fails. */
final class Loading {
    private static final Pattern VERSION = Pattern.compile("(?:class file|major) version (\\d+)");
    /** What a class file's version is ahead of its Java's. */
    private static final int VERSION_OFFSET = 44;

    private Loading() {}

    static Subject load(Order order, UnaryOperator<byte[]> rewriting) throws BadInputException {
        if (!Agent.works()) {
            throw new BadInputException(
                    "java-too-new",
                    "The guards do not work on Java " + Runtime.version().feature()
                            + ", so no test is run. Choose an older Java.");
        }
        try {
            Subject subject = Subject.load(
                    order.className(), order.classpath().stream().map(Path::of).toList(), rewriting);
            Thread.currentThread().setContextClassLoader(subject.loader());
            System.setProperty("java.class.path", String.join(File.pathSeparator, order.classpath()));
            return subject;
        } catch (ClassNotFoundException e) {
            throw new BadInputException(
                    RunningOracle.NOT_ON_CLASSPATH, "The class " + order.className() + " is not on the class path.");
        } catch (IOException | RuntimeException | LinkageError e) {
            throw refusal(order, e);
        }
    }

    /** For what reflects on the class, and so needs all classes in its signatures. */
    static <T> T linking(Order order, Supplier<T> reflection) throws BadInputException {
        try {
            return reflection.get();
        } catch (LinkageError | TypeNotPresentException e) {
            throw refusal(order, e);
        }
    }

    /** Returns why the class is of no use, if its static initialiser fails. */
    static Optional<String> initialize(Subject subject, Watch watch, Journal journal) {
        String start = "Nothing can be called, since the static initialiser of "
                + subject.type().getName() + " fails. ";
        if (journal.diedInitializing()) {
            return Optional.of(start + "It hangs, or crashes the JVM.");
        }
        journal.initializing(true);
        new Executor(subject.goals()).begin(Executor.STEPS);
        watch.enter();
        Throwable thrown = null;
        try {
            Class.forName(subject.type().getName(), true, subject.loader());
        } catch (ClassNotFoundException | Error e) {
            thrown = Meter.aborted().isPresent() ? Meter.aborted().get() : e;
        }
        watch.after();
        journal.initializing(false);
        // An initialiser that has caught the abort would do the deed in each test.
        Throwable cause = thrown == null ? Meter.aborted().orElse(null) : thrown;
        return Optional.ofNullable(cause).map(it -> start + Symptom.explain(it));
    }

    private static BadInputException refusal(Order order, Throwable cause) {
        Matcher version = VERSION.matcher(String.valueOf(cause.getMessage()));
        if (version.find()) {
            return new BadInputException(
                    "class-too-new",
                    order.className() + " needs Java " + (Integer.parseInt(version.group(1)) - VERSION_OFFSET)
                            + ", but the tests would run on Java "
                            + Runtime.version().feature() + ".");
        }
        return new BadInputException(
                "class-unloadable", order.className() + " cannot be loaded. " + Symptom.explain(cause));
    }
}
