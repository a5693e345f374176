package dev.surmise.traces.internal.reading;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.core.table.Blanks;
import dev.surmise.core.table.Records;
import dev.surmise.traces.reading.TraceSource;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.PushbackReader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** A file's text as a stream, whose start can be seen beforehand. */
public final class Input implements AutoCloseable {
    private static final int HEAD = 256 * 1024;
    private static final int BUFFER = 64 * 1024;
    private static final int LONGEST_LINE_MEGABYTES = 100;
    private static final int MOST_LINES = 2_000_000_000;

    private final InputStream bytes;
    private final Cancellation cancellation;
    private BufferedReader text;
    private Head head = new Head("");

    /** The bytes that were read since the last line that held something, and that line. */
    private long unused;

    private int lastUsed;
    private int line;

    /** Unchecked, so that no parser takes it for a mistake in the text. */
    public static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final IOException reason;

        Failure(IOException reason) {
            super(reason);
            this.reason = reason;
        }

        public IOException reason() {
            return reason;
        }
    }

    private Input(InputStream bytes, Cancellation cancellation) {
        this.bytes = bytes;
        this.cancellation = cancellation;
        // A byte that is no UTF-8 only matters in a name, where it is found with its line.
        text = new BufferedReader(new InputStreamReader(new Watched(), StandardCharsets.UTF_8), BUFFER);
    }

    public static Input open(TraceSource source, Cancellation cancellation) {
        try {
            InputStream file = source.content().open();
            try {
                Input input = new Input(unpacked(file), cancellation);
                input.readHead();
                return input;
            } catch (IOException | RuntimeException e) {
                file.close();
                throw e;
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private static InputStream unpacked(InputStream file) throws IOException {
        PushbackInputStream in = new PushbackInputStream(file, 2) {
            /** Java's gzip would take a pipe's pause between two joined files for the end. */
            @Override
            public int available() {
                return 1;
            }
        };
        byte[] magic = in.readNBytes(2);
        in.unread(magic);
        return Arrays.equals(magic, new byte[] {0x1f, (byte) 0x8b}) ? new GZIPInputStream(in, BUFFER) : in;
    }

    private void readHead() throws IOException {
        text.mark(1);
        if (text.read() != '\uFEFF') {
            text.reset();
        }
        text.mark(HEAD + 1);
        char[] start = new char[HEAD];
        int length = 0;
        while (length < HEAD) {
            int read = text.read(start, length, HEAD - length);
            if (read < 0) {
                break;
            }
            length += read;
        }
        text.reset();
        String seen = new String(start, 0, length);
        if (seen.indexOf('\0') >= 0) {
            throw new IOException("It is neither UTF-8 text nor gzip. Save it as UTF-8");
        }
        int lastBreak = Math.max(seen.lastIndexOf('\n'), seen.lastIndexOf('\r'));
        if (lastBreak < 0 && length == HEAD && seen.startsWith("{")) {
            // No guess can be made from a part of a JSON object.
            seen = text.readLine();
            PushbackReader again = new PushbackReader(text, seen.length() + 1);
            again.unread('\n');
            again.unread(seen.toCharArray());
            text = new BufferedReader(again, BUFFER);
            unused = 0;
        }
        head = new Head(length < HEAD || lastBreak < 0 ? seen : seen.substring(0, lastBreak));
    }

    public Head head() {
        return head;
    }

    /** The next line without its outer blanks, or null at the end. */
    @Nullable
    String next() {
        String next = nextAsWritten();
        return next == null ? null : Blanks.strip(next);
    }

    @Nullable
    String nextAsWritten() {
        try {
            String next = text.readLine();
            line++;
            if (next != null && !Head.isSkipped(next)) {
                use(line);
            }
            return next;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** The number of the line that was read last. */
    int line() {
        return line;
    }

    void forEach(Records records, Records.Sink sink) throws BadInputException {
        records.forEach(text, row -> {
            use(row.line());
            sink.accept(row);
        });
    }

    private void use(int number) {
        if (number > MOST_LINES) {
            throw new Failure(new IOException("It has more lines than the limit of 2 billion"));
        }
        unused = 0;
        lastUsed = number;
    }

    @Override
    public void close() {
        try {
            bytes.close();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private static Failure failure(IOException e) {
        return new Failure(
                e instanceof EOFException || e instanceof ZipException
                        ? new IOException("Its gzip data is cut off or damaged", e)
                        : e);
    }

    /** Stops when the user cancels, and before a line that never ends has filled the memory. */
    private final class Watched extends InputStream {
        @Override
        public int read() {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
        }

        @Override
        public int read(byte[] buffer, int offset, int length) {
            if (cancellation.requested()) {
                throw new CancellationException();
            }
            try {
                if (unused > LONGEST_LINE_MEGABYTES * 1_000_000L) {
                    throw new IOException("From line " + (lastUsed + 1)
                            + " on, a line, a quoted cell or a stretch without data is longer than the limit of "
                            + LONGEST_LINE_MEGABYTES + " MB");
                }
                int read = bytes.read(buffer, offset, length);
                unused += read;
                return read;
            } catch (IOException e) {
                throw failure(e);
            }
        }
    }
}
