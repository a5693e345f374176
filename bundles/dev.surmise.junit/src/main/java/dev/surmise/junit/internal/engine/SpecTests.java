package dev.surmise.junit.internal.engine;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.core.IoReason;
import dev.surmise.core.Problem;
import dev.surmise.core.text.TextFiles;
import dev.surmise.junit.internal.Engine;
import dev.surmise.lang.checking.BlockReport;
import dev.surmise.lang.checking.Item;
import dev.surmise.lang.checking.SpecCheck;
import dev.surmise.lang.checking.Status;
import dev.surmise.timed.learning.Settings;
import dev.surmise.worker.Launch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/** Checks a specification at once, so that no test depends on another, and gives a test for each item of the report. */
public final class SpecTests implements Engine {
    @Override
    public List<DynamicNode> check(Path spec, List<Path> classpath) {
        Cancellation interrupted = Thread.currentThread()::isInterrupted;
        Launch launch = Launch.of(Objects.requireNonNull(spec.getParent()), classpath, interrupted);
        try {
            SpecCheck check = SpecCheck.of(TextFiles.read(spec, TextFiles.MOST_MEGABYTES));
            return check
                    .all(Optional.empty(), system -> launch, Settings.defaults(), (name, effort) -> {}, interrupted)
                    .stream()
                    .map(report -> container(spec, report))
                    .toList();
        } catch (BadInputException e) {
            return e.problems().stream()
                    .map(problem -> test(
                            spec,
                            new Item("the spec", problem.range(), Status.REFUSED, problem.message(), Optional.empty())))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + spec + ". " + IoReason.of(e) + ".", e);
        }
    }

    private static DynamicNode container(Path spec, BlockReport report) {
        System.out.println(report.summary());
        return DynamicContainer.dynamicContainer(
                report.name().isBlank() ? "block" : report.name(),
                link(spec, report.range()),
                report.items().stream().map(item -> test(spec, item)));
    }

    private static DynamicNode test(Path spec, Item item) {
        return DynamicTest.dynamicTest(item.name(), link(spec, item.range()), () -> {
            if (item.status() == Status.UNTESTED) {
                throw new TestAbortedException(item.message());
            } else if (item.status() != Status.PASSED) {
                String file = String.valueOf(spec.getFileName());
                String message = item.describe(file);
                Throwable failure = item.status() == Status.FAILED
                        ? new AssertionFailedError(message)
                        : new IllegalStateException(message);
                // The frames that lead here would say nothing about the user's code.
                failure.setStackTrace(new StackTraceElement[] {
                    new StackTraceElement(
                            "surmise",
                            "check",
                            file,
                            item.range().map(Problem.Range::line).orElse(1))
                });
                throw failure;
            }
        });
    }

    private static URI link(Path spec, Optional<Problem.Range> range) {
        return URI.create(spec.toUri()
                + range.map(it -> "?line=" + it.line() + "&column=" + it.column())
                        .orElse(""));
    }
}
