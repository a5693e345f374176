package dev.surmise.worker.internal.adapter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.util.concurrent.locks.LockSupport;

/** The child JVM. It talks over a socket file, so that users' code may do with the standard streams what it likes. */
public final class AdapterMain {
    private static final long PARENT_CHECK_NANOS = MILLISECONDS.toNanos(200);

    private AdapterMain() {}

    /** Takes the socket's path, and the id of the process that must not be outlived. */
    public static void main(String[] arguments) throws IOException {
        ProcessHandle.of(Long.parseLong(arguments[1])).ifPresent(AdapterMain::dieWith);
        AdapterServer server = new AdapterServer();
        try (SocketChannel socket = SocketChannel.open(UnixDomainSocketAddress.of(arguments[0]))) {
            BufferedReader requests = new BufferedReader(Channels.newReader(socket, UTF_8));
            for (String request = requests.readLine(); request != null; request = requests.readLine()) {
                socket.write(ByteBuffer.wrap((server.answer(request) + "\n").getBytes(UTF_8)));
            }
            server.endTest();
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
