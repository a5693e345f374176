package dev.surmise.worker.recording;

import dev.surmise.core.BadInputException;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.internal.process.Children;
import dev.surmise.worker.internal.process.Conversation;
import dev.surmise.worker.internal.project.JUnitJars;
import dev.surmise.worker.internal.project.Scratch;
import dev.surmise.worker.internal.protocol.Quotes;
import dev.surmise.worker.internal.protocol.Words;
import dev.surmise.worker.internal.recording.Journal;
import dev.surmise.worker.internal.recording.Order;
import dev.surmise.worker.internal.recording.RecorderMain;
import dev.surmise.worker.recording.CallLog.Ending;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Runs a program in a child JVM, and records its calls on the instances of a class. */
public final class CallRecorder {
    private static final Duration FOR_EVER = Duration.ofDays(365);

    private final RecordingTask task;
    private final Launch launch;
    private final List<String> notes = new ArrayList<>();

    private CallRecorder(RecordingTask task, Launch launch) {
        this.task = task;
        this.launch = launch;
    }

    /**
     * However the program ends, the calls until then are kept, and no process is left.
     *
     * @param progress is told of each step that may take long
     * @throws CancellationException if the job is cancelled before the program starts
     */
    public static CallLog record(RecordingTask task, Launch launch, Consumer<String> progress)
            throws BadInputException, SystemFailure {
        try (Scratch scratch = Scratch.create()) {
            List<Path> classpath = launch.classpath().stream()
                    .map(entry -> entry.toAbsolutePath().normalize())
                    .collect(Collectors.toCollection(ArrayList::new));
            if (task.program() instanceof Program.Tests) {
                classpath.addAll(JUnitJars.missingFrom(launch, scratch.folder(), progress));
            }
            progress.accept("Recording the calls on " + task.className());
            Path journal = scratch.folder().resolve("calls");
            CallRecorder recorder = new CallRecorder(task, launch);
            Ending ending = recorder.run(new Order(task, classpath, journal));
            return Journal.read(journal, ending, recorder.notes);
        } catch (IOException e) {
            throw new SystemFailure(
                    SystemFailure.Kind.CANNOT_START, "The calls could not be recorded. " + Scratch.explain(e));
        }
    }

    private Ending run(Order order) throws IOException, BadInputException, SystemFailure {
        Conversation child = Children.jvm(RecorderMain.class, launch);
        try {
            load(child, order);
            return execute(child);
        } finally {
            // Shutdown hooks get time to close what the program has left open.
            child.end();
        }
    }

    private void load(Conversation child, Order order) throws BadInputException, SystemFailure {
        if (!(child.ask(order.encode(), launch.startTimeout()) instanceof Conversation.Line line)) {
            throw new SystemFailure(
                    SystemFailure.Kind.CANNOT_START,
                    "The JVM for the recording could not be started." + Quotes.printed(child.abandon()));
        }
        List<String> answer = Words.decodeAll(line.text());
        if (!answer.get(0).equals(RecorderMain.READY)) {
            throw new BadInputException(answer.get(0), answer.get(1));
        }
    }

    private Ending execute(Conversation child) {
        String subject = task.program() instanceof Program.Main main ? main.className() : "The tests' JVM";
        Conversation.Answer answer;
        try {
            answer = child.ask("run", task.timeLimit().orElse(FOR_EVER));
        } catch (CancellationException e) {
            notes.add("The recording was stopped early.");
            return Ending.CANCELLED;
        }
        if (answer instanceof Conversation.Line line) {
            List<String> words = Words.decodeAll(line.text());
            notes.addAll(words.subList(1, words.size()));
            return Ending.valueOf(words.get(0));
        }
        if (answer instanceof Conversation.Gone gone) {
            int code = gone.exitCode().orElse(1);
            if (code == 0 && task.program() instanceof Program.Main) {
                return Ending.FINISHED;
            }
            notes.add(subject + " exited with code " + code + "." + Quotes.printed(child.abandon()));
            return Ending.CRASHED;
        }
        notes.add(subject + " was stopped at the time limit.");
        return Ending.LIMIT;
    }
}
