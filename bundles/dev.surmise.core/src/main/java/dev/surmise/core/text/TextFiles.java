package dev.surmise.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a user's file as a whole. docs/limits.md lists the sizes. */
public final class TextFiles {
    /** For all but logs and saved runs. */
    public static final int MOST_MEGABYTES = 10;

    private TextFiles() {}

    /**
     * The file may be a pipe.
     *
     * @throws IOException also if it is too large, or is no UTF-8
     */
    public static String read(Path file, int mostMegabytes) throws IOException {
        requireWithin(Files.size(file), mostMegabytes);
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(mostMegabytes * 1_000_000);
            requireWithin(bytes.length + (in.read() < 0 ? 0L : 1L), mostMegabytes);
            return decode(bytes);
        }
    }

    private static void requireWithin(long bytes, int mostMegabytes) throws IOException {
        if (bytes > mostMegabytes * 1_000_000L) {
            throw new IOException("It is larger than the limit of " + mostMegabytes + " MB");
        }
    }

    private static String decode(byte[] bytes) throws IOException {
        String text = new String(bytes, UTF_8);
        if (text.indexOf('\uFFFD') < 0) {
            return text;
        }
        // The decoder that tells a bad byte from a written U+FFFD takes twice the memory.
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        try {
            return UTF_8.newDecoder().decode(buffer).toString();
        } catch (CharacterCodingException e) {
            String before = new String(bytes, 0, buffer.position(), UTF_8);
            int line = new Lines(before).lineOf(before.length()) + 1;
            throw new IOException("It is not UTF-8 text, first in line " + line + ". Save it as UTF-8", e);
        }
    }
}
