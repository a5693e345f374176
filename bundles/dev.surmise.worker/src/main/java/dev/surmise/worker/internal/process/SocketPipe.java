package dev.surmise.worker.internal.process;

import java.io.IOException;
import java.io.InputStream;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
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

    public static Listener listen() throws IOException {
        Path file = Files.createTempDirectory("surmise").toAbsolutePath().resolve("s");
        Listener listener = new Listener(file, ServerSocketChannel.open(StandardProtocolFamily.UNIX));
        try {
            listener.channel().bind(UnixDomainSocketAddress.of(file));
            return listener;
        } catch (IOException e) {
            listener.close();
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
