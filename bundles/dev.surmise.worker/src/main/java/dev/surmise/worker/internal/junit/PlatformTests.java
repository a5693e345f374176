package dev.surmise.worker.internal.junit;

import dev.surmise.worker.internal.recording.TestFramework;
import java.util.List;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Runs tests on the JUnit Platform. It is loaded with the user's classes, and uses only what all versions have. */
public final class PlatformTests implements TestFramework {
    @Override
    public Result run(List<Class<?>> classes) {
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(classes.stream()
                                        .map(DiscoverySelectors::selectClass)
                                        .toList())
                                .build(),
                        listener);
        TestExecutionSummary summary = listener.getSummary();
        summary.getFailures().forEach(failure -> failure.getException().printStackTrace());
        return new Result(
                summary.getTestsStartedCount(),
                summary.getFailures().stream()
                        .map(failure -> name(failure.getTestIdentifier()))
                        .toList());
    }

    private static String name(TestIdentifier test) {
        return test.getSource().orElse(null) instanceof MethodSource method
                ? method.getClassName() + "." + method.getMethodName()
                : test.getDisplayName();
    }
}
