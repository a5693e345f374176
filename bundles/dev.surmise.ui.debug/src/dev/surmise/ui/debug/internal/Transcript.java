package dev.surmise.ui.debug.internal;

import dev.surmise.core.Cancellation;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CountDownLatch;

/** A replay as a process, which is what the Console and the Debug view know how to show and to terminate. */
final class Transcript extends Process implements Cancellation {
    private final Pipe pipe;
    private final PrintStream out;
    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile boolean terminated;
    private volatile int exitValue;

    Transcript() throws IOException {
        pipe = Pipe.open();
        out = new PrintStream(Channels.newOutputStream(pipe.sink()), true, StandardCharsets.UTF_8);
    }

    void print(String text) {
        out.print(text);
    }

    void println(String line) {
        out.println(line);
    }

    void end(int code) {
        exitValue = code;
        out.close();
        ended.countDown();
    }

    @Override
    public boolean requested() {
        return terminated;
    }

    @Override
    public void destroy() {
        terminated = true;
    }

    @Override
    public int waitFor() throws InterruptedException {
        ended.await();
        return exitValue;
    }

    @Override
    public int exitValue() {
        if (ended.getCount() > 0) {
            throw new IllegalThreadStateException("The replay still runs.");
        }
        return exitValue;
    }

    @Override
    public InputStream getInputStream() {
        return Channels.newInputStream(pipe.source());
    }

    @Override
    public InputStream getErrorStream() {
        return InputStream.nullInputStream();
    }

    @Override
    public OutputStream getOutputStream() {
        return OutputStream.nullOutputStream();
    }
}
