package dev.surmise.worker.internal.protocol;

import dev.surmise.api.Input;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.SystemFailure.Kind;
import dev.surmise.worker.SystemSource;
import dev.surmise.worker.internal.adapter.AdapterMain;
import dev.surmise.worker.internal.process.Conversation;
import dev.surmise.worker.internal.process.ProcessTree;
import dev.surmise.worker.internal.process.SocketPipe;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;

/** The JVM that runs an adapter. Its class path holds Surmise's part only; the user's is sent to it. */
public record AdapterDialect(SystemSource.Adapter adapter, Launch launch) implements Dialect {
    // The user's arguments come after these, and so win.
    private static final List<String> DEFAULT_ARGUMENTS = List.of("-Xmx1g", "-Duser.timezone=UTC");
    private static final String FAILURE = "failure ";

    @Override
    public String subject() {
        return "The adapter " + adapter.className();
    }

    @Override
    public Unit unit() {
        return Unit.NANOSECONDS;
    }

    @Override
    public Conversation start() throws IOException {
        SocketPipe.Listener listener = SocketPipe.listen();
        try {
            List<String> command = new ArrayList<>(List.of(launch.java().toString()));
            command.addAll(DEFAULT_ARGUMENTS);
            command.addAll(launch.jvmArguments());
            command.addAll(List.of("-cp", ownClasspath(), AdapterMain.class.getName()));
            command.addAll(List.of(
                    listener.file().toString(),
                    Long.toString(ProcessHandle.current().pid())));
            ProcessTree tree = ProcessTree.start(new ProcessBuilder(command)
                    .directory(launch.directory().toAbsolutePath().toFile())
                    .redirectErrorStream(true));
            tree.process().getOutputStream().close();
            return new Conversation(tree, new SocketPipe(listener, tree.process()), launch);
        } catch (IOException | RuntimeException e) {
            listener.close();
            throw e;
        }
    }

    @Override
    public Optional<Time> greet(Asker asker) throws SystemFailure {
        Time given = adapter.resolution().orElse(Time.ZERO);
        if (adapter.resolution().isPresent()
                && (!given.physical() || given.in(unit()).scale() > 0 || given.compareTo(Time.of(1, Unit.DAYS)) > 0)) {
            throw new SystemFailure(
                    Kind.CANNOT_START,
                    subject() + " needs a resolution with a unit, from 1ns to 1d, and not " + given + ".");
        }
        String request = Stream.concat(
                        Stream.of(adapter.className()),
                        launch.classpath().stream()
                                .map(entry -> entry.toAbsolutePath().toString()))
                .map(Words::encode)
                .collect(Collectors.joining(" ", "load " + given.in(unit()).toPlainString() + " ", ""));
        return Optional.of(Time.of(Long.parseLong(asker.ask(request)), unit()));
    }

    @Override
    public Optional<SystemFailure> failureIn(String answer, String request) {
        if (!answer.startsWith(FAILURE)) {
            return Optional.empty();
        }
        int text = answer.lastIndexOf(' ');
        Kind kind = Kind.valueOf(answer.substring(FAILURE.length(), text));
        return Optional.of(new SystemFailure(kind, subject() + " " + Words.decode(answer.substring(text + 1))));
    }

    @Override
    public String hangAdvice() {
        return "Look for an endless loop, or a wait for something outside the JVM.";
    }

    @Override
    public boolean extended() {
        return true;
    }

    @Override
    public String toWord(String name) {
        return Words.encode(name);
    }

    @Override
    public String toName(String word) {
        return Words.decode(word);
    }

    @Override
    public String activity(String request) {
        String[] words = request.split(" ", 2);
        return switch (words[0]) {
            case "input" -> "taking the input " + Quotes.of(toName(words[1]));
            case "wait" -> "running its tasks";
            case "reset", "reload" -> "being closed or constructed";
            default -> "being loaded";
        };
    }

    private static String ownClasspath() {
        return Stream.of(AdapterMain.class, Input.class, ClassReader.class)
                .map(AdapterDialect::origin)
                .collect(Collectors.joining(File.pathSeparator));
    }

    private static String origin(Class<?> type) {
        URL location = type.getProtectionDomain().getCodeSource().getLocation();
        try {
            Path decoded = Path.of(location.toURI());
            if (Files.exists(decoded)) {
                return decoded.toString();
            }
        } catch (URISyntaxException ignored) {
            // Equinox does not escape the path in its URLs.
        }
        return new File(location.getFile()).getAbsolutePath();
    }
}
