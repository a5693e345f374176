package dev.surmise.worker.internal.process;

import dev.surmise.core.IoReason;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A socket file in a private folder, to which the process connects once. */
public final class SocketPipe implements Pipe {
    private final Listener listener;
    private final Process process;
    private @Nullable SocketChannel socket;

    /** The socket file, until the process has connected. */
    public record Listener(Path file, ServerSocketChannel channel) {
        public void close() throws IOException {
            channel.close();
            Files.deleteIfExists(file);
            Files.deleteIfExists(file.getParent());
        }
    }

    public SocketPipe(Listener listener, Process process) {
        this.listener = listener;
        this.process = process;
    }

    /** In the temporary folder, or else in /tmp, since the path of a socket may have only about 100 bytes. */
    public static Listener listen() throws IOException {
        Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
        return listen(ProcessTree.WINDOWS ? List.of(temporary) : List.of(temporary, Path.of("/tmp")));
    }

    /** In the first folder that will do. If none does, the message is about the first. */
    static Listener listen(List<Path> folders) throws IOException {
        List<IOException> failures = new ArrayList<>();
        for (Path folder : folders) {
            try {
                return listenIn(folder);
            } catch (IOException e) {
                failures.add(e);
            } catch (UnsupportedOperationException e) {
                throw new IOException(
                        "This system has no Unix-domain sockets, over which Surmise talks to a child JVM", e);
            }
        }
        throw new IOException(
                "No socket for a child JVM can be made in " + folders.get(0) + ". " + IoReason.of(failures.get(0))
                        + ". Java's option -Djava.io.tmpdir names another folder",
                failures.get(0));
    }

    private static Listener listenIn(Path parent) throws IOException {
        ServerSocketChannel channel = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
        Closeable opened = channel;
        try {
            Path file = Files.createTempDirectory(parent, "surmise")
                    .toAbsolutePath()
                    .resolve("s");
            Listener listener = new Listener(file, channel);
            opened = listener::close;
            channel.bind(UnixDomainSocketAddress.of(file));
            return listener;
        } catch (IOException e) {
            opened.close();
            throw e;
        }
    }

    @Override
    public void write(byte[] request) throws IOException {
        connected().write(ByteBuffer.wrap(request));
    }

    @Override
    public int read(byte[] buffer) throws IOException {
        return connected().read(ByteBuffer.wrap(buffer));
    }

    @Override
    public void close() throws IOException {
        listener.close();
        if (socket != null) {
            socket.close();
        }
    }

    @Override
    public void processEnded() {
        try {
            listener.close();
        } catch (IOException ignored) {
            // At worst an empty temporary folder is left.
        }
    }

    @Override
    public InputStream chatter() {
        return process.getInputStream();
    }

    private SocketChannel connected() throws IOException {
        if (socket == null) {
            socket = listener.channel().accept();
            listener.close();
        }
        return socket;
    }
}
