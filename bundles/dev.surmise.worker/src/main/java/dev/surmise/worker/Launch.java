package dev.surmise.worker;

import dev.surmise.core.Cancellation;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * How to run a system.
 *
 * @param directory the system's working directory
 * @param classpath an adapter's classes and libraries; a command ignores it, and the next two
 * @param java the {@code java} program, of version 17 or later
 * @param answerTimeout how long one answer may take; starting may take three times as long
 * @param echo is given what the system prints besides its answers, as it comes, on a thread of its own
 */
public record Launch(
        Path directory,
        List<Path> classpath,
        Path java,
        List<String> jvmArguments,
        Duration answerTimeout,
        Cancellation cancellation,
        Consumer<String> echo) {
    public static final Duration DEFAULT_ANSWER_TIMEOUT = Duration.ofSeconds(10);

    public Launch {
        classpath = List.copyOf(classpath);
        jvmArguments = List.copyOf(jvmArguments);
        if (answerTimeout.isNegative() || answerTimeout.isZero()) {
            throw new IllegalArgumentException("An answer needs some time: " + answerTimeout);
        }
    }

    /** The defaults: the Java that runs this code, and ten seconds for an answer. */
    public static Launch of(Path directory, List<Path> classpath, Cancellation cancellation) {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        return new Launch(directory, classpath, java, List.of(), DEFAULT_ANSWER_TIMEOUT, cancellation, text -> {});
    }

    /** How long the first answer of a process may take. */
    public Duration startTimeout() {
        return answerTimeout.multipliedBy(3);
    }

    public Launch withJava(Path program, List<String> arguments) {
        return new Launch(directory, classpath, program, arguments, answerTimeout, cancellation, echo);
    }

    public Launch withAnswerTimeout(Duration timeout) {
        return new Launch(directory, classpath, java, jvmArguments, timeout, cancellation, echo);
    }

    public Launch withEcho(Consumer<String> reader) {
        return new Launch(directory, classpath, java, jvmArguments, answerTimeout, cancellation, reader);
    }

    /** Lets a debugger attach to an adapter's JVM, and hold it for as long as it likes. */
    public Launch withDebugAgent(String agent) {
        List<String> arguments = new ArrayList<>(jvmArguments);
        arguments.addAll(List.of(agent, "-Dsurmise.suspendable=true"));
        return withJava(java, arguments).withAnswerTimeout(Duration.ofDays(365));
    }
}
