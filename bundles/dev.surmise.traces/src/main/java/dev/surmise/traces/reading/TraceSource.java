package dev.surmise.traces.reading;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A file or stream of traces: UTF-8 text, which may be packed with gzip.
 *
 * @param name what messages call it
 */
public record TraceSource(String name, Content content) {
    /** Opened once for each reading or preview, which also closes it. */
    @FunctionalInterface
    public interface Content {
        InputStream open() throws IOException;
    }

    public static TraceSource of(String name, Path file) {
        return new TraceSource(name, () -> Files.newInputStream(file));
    }
}
