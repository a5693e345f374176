package dev.surmise.worker.internal.junit;

import dev.surmise.worker.internal.recording.TestFramework;
import java.util.List;
import java.util.stream.Stream;
import junit.framework.TestCase;
import org.junit.Test;
import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.RunWith;

/** Runs tests on JUnit 4. It is loaded with the user's classes. */
public final class JUnit4Tests implements TestFramework {
    @Override
    public Result run(List<Class<?>> classes) {
        org.junit.runner.Result result =
                new JUnitCore().run(classes.stream().filter(JUnit4Tests::isTest).toArray(Class<?>[]::new));
        result.getFailures().forEach(failure -> failure.getException().printStackTrace());
        return new Result(
                result.getRunCount(),
                result.getFailures().stream()
                        .map(failure -> name(failure.getDescription()))
                        .toList());
    }

    private static boolean isTest(Class<?> type) {
        return type.isAnnotationPresent(RunWith.class)
                || TestCase.class.isAssignableFrom(type)
                || Stream.of(type.getMethods()).anyMatch(method -> method.isAnnotationPresent(Test.class));
    }

    private static String name(Description test) {
        return test.getMethodName() == null ? test.getClassName() : test.getClassName() + "." + test.getMethodName();
    }
}
