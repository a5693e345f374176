package dev.surmise.traces.recording;

import dev.surmise.core.BadInputException;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.recording.CallLog;
import dev.surmise.worker.recording.CallRecorder;
import dev.surmise.worker.recording.MethodFilter;
import dev.surmise.worker.recording.RecordingTask;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/**
 * Records how a program uses a class.
 *
 * <pre>
 * RecordingTask task = RecordingTask.of("com.acme.Connection", new Program.Tests(List.of()));
 * Sample sample = Recorder.record(task, launch, System.err::println).sample();
 * </pre>
 */
public final class Recorder {
    private Recorder() {}

    /**
     * Runs the program in a child JVM. A crash, the time limit and cancelling keep the calls until then.
     *
     * @param progress is told of steps that may take long
     * @throws BadInputException if a class is not found, or the program ran to its end and never used the recorded one
     * @throws SystemFailure if the JVM does not start, or the program crashes or runs out of time before its first call
     * @throws CancellationException if the job is cancelled before the first call
     */
    public static Recording record(RecordingTask task, Launch launch, Consumer<String> progress)
            throws BadInputException, SystemFailure {
        CallLog log = CallRecorder.record(task, launch, progress);
        if (!log.instances().isEmpty()) {
            return Recording.of(task, log);
        }
        String none = "No call on an instance of " + task.className() + " was recorded. ";
        String notes = String.join(" ", log.notes());
        throw switch (log.ending()) {
            case FINISHED ->
                throw new BadInputException("class-never-used", (none + notes).strip() + " " + advice(task));
            case CRASHED -> new SystemFailure(SystemFailure.Kind.EXIT, none + notes);
            case LIMIT -> new SystemFailure(SystemFailure.Kind.HANG, none + notes);
            case CANCELLED -> throw new CancellationException();
        };
    }

    private static String advice(RecordingTask task) {
        return task.methods().equals(MethodFilter.DEFAULT)
                ? "Run code that uses one. Constructors, static methods and the methods of Object do not count."
                : "Run code that uses one, or check the names of the included and excluded methods.";
    }
}
