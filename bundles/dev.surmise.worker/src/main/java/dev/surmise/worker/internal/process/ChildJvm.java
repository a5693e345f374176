package dev.surmise.worker.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;

/** The child JVM. It talks over a socket file, so that users' code may do with the standard streams what it likes. */
public final class ChildJvm {
    private static final long PARENT_CHECK_NANOS = MILLISECONDS.toNanos(200);

    private ChildJvm() {}

    /** Answers until the requests end. The arguments are the socket's path, and the id of the process that must not be outlived. */
    public static void serve(String[] arguments, UnaryOperator<String> server, Runnable atEnd) throws IOException {
        ProcessHandle.of(Long.parseLong(arguments[1])).ifPresent(ChildJvm::dieWith);
        try (SocketChannel socket = SocketChannel.open(UnixDomainSocketAddress.of(arguments[0]))) {
            BufferedReader requests = new BufferedReader(Channels.newReader(socket, UTF_8));
            for (String request = requests.readLine(); request != null; request = requests.readLine()) {
                socket.write(ByteBuffer.wrap((server.apply(request) + "\n").getBytes(UTF_8)));
            }
            atEnd.run();
        }
        System.exit(0);
    }

    /** A parent that is killed outright cannot end a child that is stuck in users' code. */
    private static void dieWith(ProcessHandle parent) {
        Thread watcher = new Thread(
                () -> {
                    while (parent.isAlive()) {
                        LockSupport.parkNanos(PARENT_CHECK_NANOS);
                    }
                    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
                    Runtime.getRuntime().halt(1);
                },
                "surmise-parent-watcher");
        watcher.setDaemon(true);
        watcher.start();
    }
}
