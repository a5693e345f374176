package dev.surmise.worker.recording;

import java.time.Duration;
import java.util.Optional;

/**
 * What to record.
 *
 * @param className the class or interface whose instances are watched; a nested one with a dot or a {@code $}
 * @param timeLimit how long the program may run
 */
public record RecordingTask(String className, Program program, MethodFilter methods, Optional<Duration> timeLimit) {
    public static RecordingTask of(String className, Program program) {
        return new RecordingTask(className, program, MethodFilter.DEFAULT, Optional.empty());
    }
}
