package dev.surmise.worker.internal.process;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class SocketPipeTest {
    private final Path deep;
    private final Path missing;

    SocketPipeTest(@TempDir Path folder) throws IOException {
        deep = Files.createDirectory(folder.resolve("x".repeat(120)));
        missing = folder.resolve("missing");
    }

    @Test
    void listensInTheFirstFolderThatWillDoAndLeavesNothingInTheOthers() throws IOException {
        SocketPipe.Listener listener = SocketPipe.listen(List.of(deep, missing, Path.of("/tmp")));
        try (SocketChannel child = SocketChannel.open(UnixDomainSocketAddress.of(listener.file()));
                Stream<Path> left = Files.list(deep)) {
            assertTrue(child.isConnected());
            assertEquals(List.of(), left.toList());
        } finally {
            listener.close();
        }
    }

    @Test
    void namesTheFolderAndTheCauseIfNoneWillDo() {
        IOException e = assertThrows(IOException.class, () -> SocketPipe.listen(List.of(missing, deep)));
        assertEquals(
                "No socket for a child JVM can be made in " + missing
                        + ". It does not exist. Java's option -Djava.io.tmpdir names another folder",
                e.getMessage());
    }
}
