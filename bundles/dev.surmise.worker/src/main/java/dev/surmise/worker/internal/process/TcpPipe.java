package dev.surmise.worker.internal.process;

import dev.surmise.core.Cancellation;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A TCP connection to a program that Surmise has not started. Ending it leaves the program running. */
public final class TcpPipe implements Pipe, Counterpart {
    private static final Duration POLL = Duration.ofMillis(50);

    // A proxy that Eclipse has for the web is not meant for the system under test.
    private final Socket socket = new Socket(Proxy.NO_PROXY);
    private final CountDownLatch closed = new CountDownLatch(1);

    private TcpPipe() {}

    /** Connects on a thread of its own, because looking a host up cannot be interrupted. */
    public static TcpPipe connect(InetSocketAddress endpoint, Duration patience, Cancellation cancellation)
            throws IOException {
        TcpPipe pipe = new TcpPipe();
        FutureTask<TcpPipe> connecting = new FutureTask<>(() -> {
            pipe.socket.setTcpNoDelay(true);
            pipe.socket.connect(new InetSocketAddress(endpoint.getHostString(), endpoint.getPort()));
            return pipe;
        });
        Thread thread = new Thread(connecting, "Surmise connector");
        thread.setDaemon(true);
        thread.start();
        try {
            return await(connecting, patience, cancellation);
        } catch (IOException | CancellationException e) {
            pipe.kill();
            throw e;
        }
    }

    private static TcpPipe await(FutureTask<TcpPipe> connecting, Duration patience, Cancellation cancellation)
            throws IOException {
        for (long polls = patience.dividedBy(POLL); !cancellation.requested(); polls--) {
            try {
                return connecting.get(POLL.toMillis(), TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillConnecting) {
                if (polls <= 0) {
                    throw new SocketTimeoutException();
                }
            } catch (ExecutionException e) {
                throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                break;
            }
        }
        throw new CancellationException();
    }

    @Override
    public void write(byte[] request) throws IOException {
        try {
            socket.getOutputStream().write(request);
        } catch (IOException e) {
            kill();
            throw e;
        }
    }

    @Override
    public int read(byte[] buffer) throws IOException {
        int count = -1;
        try {
            count = socket.getInputStream().read(buffer);
            return count;
        } finally {
            if (count < 0) {
                kill();
            }
        }
    }

    @Override
    public void close() throws IOException {
        closed.countDown();
        socket.close();
    }

    @Override
    public InputStream chatter() {
        return InputStream.nullInputStream();
    }

    @Override
    public boolean awaitExit(Duration time) {
        try {
            return closed.await(time.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return closed.getCount() == 0;
        }
    }

    @Override
    public void kill() {
        try {
            close();
        } catch (IOException ignored) {
            // The socket is of no more use either way.
        }
    }
}
