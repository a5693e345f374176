package dev.surmise.worker.internal.recording;

import dev.surmise.worker.internal.protocol.Words;
import dev.surmise.worker.recording.MethodFilter;
import dev.surmise.worker.recording.Program;
import dev.surmise.worker.recording.RecordingTask;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The first request to the child JVM. The time limit stays with the parent. */
public record Order(RecordingTask task, List<Path> classpath, Path journal) {
    public String encode() {
        List<String> main = task.program() instanceof Program.Main program ? List.of(program.className()) : List.of();
        List<String> words = task.program() instanceof Program.Main program
                ? program.arguments()
                : ((Program.Tests) task.program()).names();
        return Stream.of(
                        List.of(task.className(), journal.toString()),
                        main,
                        words,
                        task.methods().include(),
                        task.methods().exclude(),
                        classpath.stream().map(Path::toString).toList())
                .map(Words::encodeAll)
                .collect(Collectors.joining("\t"));
    }

    static Order decode(String request) {
        List<List<String>> parts =
                Stream.of(request.split("\t", -1)).map(Words::decodeAll).toList();
        Program program = parts.get(1).isEmpty()
                ? new Program.Tests(parts.get(2))
                : new Program.Main(parts.get(1).get(0), parts.get(2));
        return new Order(
                new RecordingTask(
                        parts.get(0).get(0), program, new MethodFilter(parts.get(3), parts.get(4)), Optional.empty()),
                parts.get(5).stream().map(Path::of).toList(),
                Path.of(parts.get(0).get(1)));
    }
}
