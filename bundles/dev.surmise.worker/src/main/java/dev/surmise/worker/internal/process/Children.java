package dev.surmise.worker.internal.process;

import dev.surmise.api.Input;
import dev.surmise.worker.Launch;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;

/** Starts the two kinds of process in which users' code runs. */
public final class Children {
    // The user's arguments come after these, and so win.
    private static final List<String> DEFAULT_ARGUMENTS = List.of("-Xmx1g", "-Duser.timezone=UTC");

    private Children() {}

    /** A command, which the shell starts and which talks on its standard input and output. */
    public static Conversation shell(String line, Launch launch) throws IOException {
        List<String> shell = ProcessTree.WINDOWS
                ? List.of("cmd.exe", "/d", "/s", "/c", '"' + line + '"')
                : List.of("/bin/sh", "-c", line);
        ProcessTree tree = ProcessTree.start(new ProcessBuilder(shell)
                .directory(launch.directory().toAbsolutePath().toFile()));
        return new Conversation(tree, new Pipe.Standard(tree.process()), launch);
    }

    /** A JVM whose main class calls {@link ChildJvm#serve}. Its class path holds Surmise's part only. */
    public static Conversation jvm(Class<?> main, Launch launch) throws IOException {
        return jvm(main, List.of(), launch, false);
    }

    /** The same, with the jars of some more classes. Ctrl+C does not kill it, so that it can hand in its work. */
    public static Conversation lastingJvm(Class<?> main, List<Class<?>> libraries, Launch launch) throws IOException {
        return jvm(main, libraries, launch, true);
    }

    private static Conversation jvm(Class<?> main, List<Class<?>> libraries, Launch launch, boolean lasting)
            throws IOException {
        SocketPipe.Listener listener = SocketPipe.listen();
        try {
            List<String> command = new ArrayList<>(List.of(launch.java().toString()));
            command.addAll(DEFAULT_ARGUMENTS);
            command.addAll(launch.jvmArguments());
            command.addAll(List.of("-cp", ownClasspath(libraries), main.getName()));
            command.addAll(List.of(
                    listener.file().toString(),
                    Long.toString(ProcessHandle.current().pid())));
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(launch.directory().toAbsolutePath().toFile())
                    .redirectErrorStream(true);
            ProcessTree tree = lasting ? ProcessTree.startLasting(builder) : ProcessTree.start(builder);
            tree.process().getOutputStream().close();
            return new Conversation(tree, new SocketPipe(listener, tree.process()), launch);
        } catch (IOException | RuntimeException e) {
            listener.close();
            throw e;
        }
    }

    private static String ownClasspath(List<Class<?>> libraries) {
        return Stream.concat(Stream.of(Children.class, Input.class, ClassReader.class), libraries.stream())
                .map(Children::origin)
                .collect(Collectors.joining(File.pathSeparator));
    }

    /** The jar or folder that holds one of Surmise's classes. */
    public static String origin(Class<?> type) {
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
