package dev.surmise.worker.internal.recording;

import dev.surmise.worker.internal.instrument.RecordedClass;
import dev.surmise.worker.internal.process.ChildJvm;
import dev.surmise.worker.internal.process.Children;
import dev.surmise.worker.internal.protocol.Unusable;
import dev.surmise.worker.internal.protocol.Words;
import dev.surmise.worker.recording.Program;
import dev.surmise.worker.recording.RecordingTask;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The child JVM of a recording. The first request is an {@link Order}, and the second starts the program. */
public final class RecorderMain {
    public static final String READY = "ready";

    private @Nullable Run run;

    private RecorderMain() {}

    public static void main(String[] arguments) throws IOException {
        ChildJvm.serve(arguments, new RecorderMain()::answer, () -> {});
    }

    private String answer(String request) {
        try {
            if (run == null) {
                run = load(Order.decode(request));
                return Words.encode(READY);
            }
            List<String> words = new ArrayList<>();
            String ending = run.execute(words).name();
            words.add(0, ending);
            return Words.encodeAll(words);
        } catch (Unusable e) {
            return Words.encodeAll(List.of(e.code(), String.valueOf(e.getMessage())));
        } catch (UnsupportedClassVersionError e) {
            return Words.encodeAll(List.of(
                    "class-too-new",
                    "The classes need a newer Java than " + Runtime.version().feature() + ", on which they would run: "
                            + e.getMessage() + "."));
        } catch (ReflectiveOperationException | IOException | LinkageError | IllegalArgumentException e) {
            return Words.encodeAll(List.of("class-unloadable", "The classes cannot be loaded: " + e + "."));
        } finally {
            // An interrupt that users' code leaves behind would close the socket.
            Thread.interrupted();
        }
    }

    private static Run load(Order order) throws Unusable, ReflectiveOperationException, IOException {
        RecordingTask task = order.task();
        ClassNames names = new ClassNames(order.classpath());
        String recorded = names.require(task.className());
        Run run = task.program() instanceof Program.Main main
                ? new MainRun(main, names)
                : new TestRun((Program.Tests) task.program(), names);
        // The JDK's classes are used all over JUnit and other libraries, which is not the user's use of them.
        boolean anyCaller = names.home(recorded).isPresent();
        Set<String> own = new HashSet<>();
        for (Path entry : order.classpath()) {
            if (Files.isDirectory(entry) || run.homes().contains(entry)) {
                own.add(entry.toUri().toURL().toString());
            }
        }
        // The code that starts JUnit has to see the user's JUnit.
        List<Path> entries = new ArrayList<>(order.classpath());
        entries.add(Path.of(Children.origin(RecorderMain.class)));

        Hooks.writeTo(new Journal(order.journal()));
        ClassLoader loader = RecordedClass.classes(
                        entries, recorded, task.methods(), entry -> anyCaller || own.contains(entry.toString()))
                .newLoader();
        Thread.currentThread().setContextClassLoader(loader);
        System.setProperty(
                "java.class.path",
                order.classpath().stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        loader.setDefaultAssertionStatus(run instanceof TestRun);
        Mocks.lookIn(loader);
        Hooks.watch(Class.forName(recorded, false, loader));
        run.load(loader);
        return run;
    }
}
