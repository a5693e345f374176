package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.RegexBlock;
import dev.surmise.regex.Oracle;
import dev.surmise.regex.Regex;
import dev.surmise.regex.RegexOracle;
import dev.surmise.worker.Launch;
import dev.surmise.worker.OracleSource;
import dev.surmise.worker.RunningOracle;
import dev.surmise.worker.SystemFailure;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say who knows which strings are right. */
final class OracleOptions {
    @Option(
            names = "--method",
            paramLabel = "CLASS#METHOD",
            description = "A Java method that accepts a string by returning true, or by not throwing.")
    private @Nullable String method;

    @Option(names = "--java", paramLabel = "EXPRESSION", description = "The same for a Java expression in s.")
    private @Nullable String expression;

    @Option(
            names = "--command",
            paramLabel = "CMD",
            description = "A shell command that answers each line, a JSON string, with true or false.")
    private @Nullable String line;

    @Option(names = "--url", paramLabel = "URL", description = "A web service. {} stands for the string.")
    private @Nullable String url;

    @Option(
            names = "--like",
            paramLabel = "REGEX",
            parameterConsumer = Verbatim.class,
            description = "Another regex, in the same mode.")
    private @Nullable String like;

    @Option(names = "--ask", description = "Ask me, for y or n.")
    private boolean ask;

    @Mixin
    private JvmOptions jvm = new JvmOptions();

    @Option(
            names = "--answer-timeout",
            paramLabel = "SECONDS",
            description = "An oracle that takes longer for one answer hangs. Default: 10.")
    private Duration answerTimeout = Launch.DEFAULT_ANSWER_TIMEOUT;

    @Option(
            names = "--pause",
            paramLabel = "SECONDS",
            description = "The wait between two requests to a URL. Default: 0.1.")
    private Duration pause = OracleSource.Url.DEFAULT_PAUSE;

    /** Whether an oracle is named. */
    private boolean given() throws Refusal {
        long count = Stream.of(method, expression, line, url, like)
                        .filter(Objects::nonNull)
                        .count()
                + (ask ? 1 : 0);
        if (count > 1) {
            throw Refusal.of("Give only one of --method, --java, --command, --url, --like and --ask.");
        }
        return count == 1;
    }

    /** The oracle, if it is one that needs no start. */
    Optional<Oracle> local(RegexBlock block, Environment environment) throws Refusal {
        if (block.like().isPresent()) {
            Regex other = ModeOption.regex(block.like().get(), block.mode(), "--like");
            return Optional.of(new RegexOracle(other));
        }
        return ask ? Optional.of(new Person(environment)) : Optional.empty();
    }

    /** An oracle of any kind among the options replaces the block's. */
    Optional<String> like(RegexBlock written) throws Refusal {
        return given() ? Optional.ofNullable(like) : written.like();
    }

    Optional<OracleSource> external(RegexBlock written) throws Refusal {
        if (!given()) {
            return written.oracle()
                    .map(it -> it instanceof OracleSource.Url service
                            ? new OracleSource.Url(service.template(), pause)
                            : it);
        }
        return Optional.ofNullable(method)
                .<OracleSource>map(OracleSource.Method::new)
                .or(() -> Optional.ofNullable(expression).map(OracleSource.Expression::new))
                .or(() -> Optional.ofNullable(line).map(OracleSource.Command::new))
                .or(() -> Optional.ofNullable(url).map(template -> new OracleSource.Url(template, pause)));
    }

    void requireUseOfArguments(RegexBlock block) throws Refusal {
        if (jvm.hasArguments()
                && block.oracle()
                        .filter(it -> it instanceof OracleSource.Method || it instanceof OracleSource.Expression)
                        .isEmpty()) {
            throw Refusal.of("--jvm-arg is for an oracle that is a Java method or expression.");
        }
    }

    /** Compiles the project around the spec's folder only for code that the JDK alone cannot run. */
    RunningOracle start(OracleSource source, Path specFolder, Environment environment)
            throws BadInputException, SystemFailure, Refusal {
        Path folder = line == null ? specFolder : environment.folder();
        try {
            return RunningOracle.start(
                    source, jvm.withoutProject(folder, environment).withAnswerTimeout(answerTimeout));
        } catch (BadInputException e) {
            if (jvm.hasClasspath() || !hasCode(e, RunningOracle.NOT_ON_CLASSPATH)) {
                throw e;
            }
            return RunningOracle.start(source, inProject(e, folder, environment).withAnswerTimeout(answerTimeout));
        }
    }

    private Launch inProject(BadInputException missing, Path folder, Environment environment) throws Refusal {
        try {
            return jvm.launch(folder, folder, environment);
        } catch (BadInputException e) {
            throw Refusal.of(missing.getMessage() + "\n" + e.getMessage());
        }
    }

    private static boolean hasCode(BadInputException e, String code) {
        return e.problems().stream().anyMatch(problem -> problem.code().equals(code));
    }
}
