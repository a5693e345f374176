package dev.surmise.cli;

import dev.surmise.core.AtomicFile;
import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * A user's file, as it was when it was read.
 *
 * @param name as the user gave it, for messages
 */
record TextFile(Path name, Path path, String text) {
    private static final int MAX_MEGABYTES = 10;
    private static final int MOST_WARNINGS = 5;

    static TextFile read(Path name, Environment environment) throws Refusal {
        return read(name, MAX_MEGABYTES, environment);
    }

    static TextFile read(Path name, int mostMegabytes, Environment environment) throws Refusal {
        Path path = environment.folder().resolve(name);
        try {
            return new TextFile(name, path, content(path, mostMegabytes));
        } catch (IOException e) {
            throw Refusal.of(name, "read", e);
        }
    }

    Path folder() {
        return Objects.requireNonNull(path.getParent());
    }

    /** Writes new text, unless someone else has since this was read. */
    void replace(String newText) throws Refusal {
        try {
            if (!content(path, MAX_MEGABYTES).equals(text)) {
                throw Refusal.of(name, "The file has changed since Surmise read it, so it was not replaced.");
            }
            if (!newText.equals(text)) {
                AtomicFile.write(path, newText);
            }
        } catch (IOException e) {
            throw Refusal.of(name, "replace", e);
        }
    }

    Refusal refusal(BadInputException e) {
        return new Refusal(e.problems().stream().map(this::describe).collect(Collectors.joining("\n")));
    }

    /** As compilers do: {@code file:line:column: error: message}, and the source line, underlined. */
    private String describe(Problem problem) {
        return headline(problem)
                + problem.range().map(range -> Excerpt.of(text, range)).orElse("");
    }

    /** A line for each of the first few, since they stop nothing and an editor lists them all. */
    void warn(List<Problem> warnings, Environment environment) {
        warnings.stream().limit(MOST_WARNINGS).forEach(it -> environment.err().println(headline(it)));
        int more = warnings.size() - MOST_WARNINGS;
        if (more > 0) {
            environment
                    .err()
                    .println(name + ": warning: " + more + (more == 1 ? " more warning is" : " more warnings are")
                            + " not shown.");
        }
    }

    private String headline(Problem problem) {
        String message = ": " + problem.severity().name().toLowerCase(Locale.ROOT) + ": " + problem.message();
        return problem.range()
                .map(range -> name + ":" + range.line() + ":" + range.column() + message)
                .orElse(name + message);
    }

    private static String content(Path path, int mostMegabytes) throws IOException {
        int mostBytes = mostMegabytes * 1_000_000;
        try (InputStream in = Files.newInputStream(path)) {
            byte[] bytes = in.readNBytes(mostBytes + 1);
            if (bytes.length > mostBytes) {
                throw new IOException("It is larger than the limit of " + mostMegabytes + " MB");
            }
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        }
    }
}
