package dev.surmise.timed.saving;

import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemSource;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/**
 * A checksum of what can be seen of a system's code: a class path, or a command line and the files that it names. If it
 * differs, the code may have changed. If it is the same, only tests can tell.
 */
public final class CodeStamp {
    private static final Pattern WORD = Pattern.compile("'([^']+)'|\"([^\"]+)\"|([^\\s'\";&|<>()=]+)");

    /** What Surmise writes is no code, though it may lie on the class path. */
    private static final Pattern OURS = Pattern.compile("(?s).*\\.(?:run|surmise|svg|dot)");

    private CodeStamp() {}

    public static String of(SystemSource source, Launch launch) {
        CRC32 sum = new CRC32();
        add(source.resolution().toString(), sum);
        try {
            if (source instanceof SystemSource.Adapter adapter) {
                add(adapter.className(), sum);
                for (Path entry : launch.classpath()) {
                    addTree(entry, sum);
                }
            } else if (source instanceof SystemSource.Command command) {
                add(command.line() + " " + command.unit(), sum);
                for (Path file : named(command.line(), launch.directory())) {
                    addContent(file, sum);
                }
            } else if (source instanceof SystemSource.Connection connection) {
                add(connection.address() + " " + connection.unit(), sum);
            }
        } catch (IOException | UncheckedIOException unreadable) {
            // What cannot be read cannot be shown to be the same.
            return UUID.randomUUID().toString();
        }
        return Long.toHexString(sum.getValue());
    }

    private static List<Path> named(String line, Path directory) {
        Matcher words = WORD.matcher(line);
        return words.results()
                .map(word -> word.group().replaceAll("^['\"]|['\"]$", ""))
                .map(word -> new File(word).isAbsolute() ? new File(word) : new File(directory.toFile(), word))
                .filter(File::isFile)
                .map(File::toPath)
                .toList();
    }

    private static void addTree(Path root, CRC32 sum) throws IOException {
        if (Files.exists(root)) {
            try (Stream<Path> tree = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
                for (Path file : tree.filter(Files::isRegularFile)
                        .filter(file -> !OURS.matcher(file.toString()).matches())
                        .sorted()
                        .toList()) {
                    addContent(file, sum);
                }
            }
        }
    }

    private static void addContent(Path file, CRC32 sum) throws IOException {
        try (InputStream in = new CheckedInputStream(Files.newInputStream(file), sum)) {
            in.transferTo(OutputStream.nullOutputStream());
        }
    }

    private static void add(String text, CRC32 sum) {
        sum.update(text.getBytes(StandardCharsets.UTF_8));
    }
}
