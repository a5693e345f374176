package dev.surmise.worker.internal.process;

import java.io.IOException;
import java.io.InputStream;

/** Carries requests to a process, and its answers back. */
public interface Pipe {
    void write(byte[] request) throws IOException;

    /** Blocks until there are bytes, and returns their count, or -1 at the end. */
    int read(byte[] buffer) throws IOException;

    /** Tells the process that no more requests will come. */
    void close() throws IOException;

    /** Called from another thread when the process has gone, to wake a call that would wait for ever. */
    default void processEnded() {}

    /** What the process prints besides its answers. */
    InputStream chatter();

    /** The process's standard input and output. */
    record Standard(Process process) implements Pipe {
        @Override
        public void write(byte[] request) throws IOException {
            process.getOutputStream().write(request);
            process.getOutputStream().flush();
        }

        @Override
        public int read(byte[] buffer) throws IOException {
            return process.getInputStream().read(buffer);
        }

        @Override
        public void close() throws IOException {
            process.getOutputStream().close();
        }

        @Override
        public InputStream chatter() {
            return process.getErrorStream();
        }
    }
}
