package dev.surmise.worker;

import dev.surmise.core.Cancellation;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * How to run a system.
 *
 * @param directory the system's working directory
 * @param classpath an adapter's classes and libraries; a command ignores it, and the next two
 * @param java the {@code java} program, of version 17 or later
 * @param answerTimeout how long one answer may take; starting may take three times as long
 */
public record Launch(
        Path directory,
        List<Path> classpath,
        Path java,
        List<String> jvmArguments,
        Duration answerTimeout,
        Cancellation cancellation) {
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
        return new Launch(directory, classpath, java, List.of(), DEFAULT_ANSWER_TIMEOUT, cancellation);
    }

    public Launch withJava(Path program, List<String> arguments) {
        return new Launch(directory, classpath, program, arguments, answerTimeout, cancellation);
    }

    public Launch withAnswerTimeout(Duration timeout) {
        return new Launch(directory, classpath, java, jvmArguments, timeout, cancellation);
    }
}
