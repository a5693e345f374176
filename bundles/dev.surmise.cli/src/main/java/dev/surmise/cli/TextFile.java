package dev.surmise.cli;

import dev.surmise.core.AtomicFile;
import dev.surmise.core.BadInputException;
import dev.surmise.core.Heap;
import dev.surmise.core.Problem;
import dev.surmise.core.text.TextFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A user's file, as it was when it was read.
 *
 * @param name as the user gave it, for messages
 */
record TextFile(Path name, Path path, String text) {
    private static final int MOST_ERRORS = 1000;
    private static final int MOST_WARNINGS = 5;

    static TextFile read(Path name, Environment environment) throws Refusal {
        return read(name, TextFiles.MOST_MEGABYTES, environment);
    }

    static TextFile read(Path name, int mostMegabytes, Environment environment) throws Refusal {
        Path path = environment.folder().resolve(name);
        try {
            return new TextFile(name, path, Heap.fit(() -> TextFiles.read(path, mostMegabytes)));
        } catch (BadInputException e) {
            throw tooLarge(name, e);
        } catch (IOException e) {
            throw Refusal.of(name, "read", e);
        }
    }

    /** Does work on the text. This file is blamed for bad input, and for a heap that runs full. */
    <T> T parse(Heap.Work<T, Refusal> work) throws Refusal {
        try {
            return Heap.fit(work);
        } catch (BadInputException e) {
            throw refusal(e);
        }
    }

    private static Refusal tooLarge(Path name, BadInputException e) {
        return Refusal.of(name, e.getMessage() + "\n" + MoreMemory.advice());
    }

    Path folder() {
        return Objects.requireNonNull(path.getParent());
    }

    /** Writes new text, unless someone else has since this was read. */
    void replace(String newText) throws Refusal {
        try {
            if (!TextFiles.read(path, TextFiles.MOST_MEGABYTES).equals(text)) {
                throw Refusal.of(name, "The file has changed since Surmise read it, so it was not replaced.");
            }
            if (!newText.equals(text)) {
                AtomicFile.write(path, newText);
            }
        } catch (IOException e) {
            throw Refusal.of(name, "replace", e);
        }
    }

    /** As compilers do: {@code file:line:column: error: message}, and the source line, underlined. */
    Refusal refusal(BadInputException e) {
        if (e.problems().get(0).code().equals(Heap.FULL)) {
            return tooLarge(name, e);
        }
        Excerpts excerpts = new Excerpts(text);
        Stream<String> shown = e.problems().stream()
                .limit(MOST_ERRORS)
                .map(it -> headline(it) + it.range().map(excerpts::of).orElse(""));
        return new Refusal(Stream.concat(shown, notShown("error", e.problems().size() - MOST_ERRORS).stream())
                .collect(Collectors.joining("\n")));
    }

    /** A line for each of the first few, since they stop nothing and an editor lists them all. */
    void warn(List<Problem> warnings, Environment environment) {
        warnings.stream().limit(MOST_WARNINGS).forEach(it -> environment.err().println(headline(it)));
        notShown("warning", warnings.size() - MOST_WARNINGS).ifPresent(environment.err()::println);
    }

    private Optional<String> notShown(String kind, int more) {
        return more > 0
                ? Optional.of(name + ": " + kind + ": " + more + " more " + kind + (more == 1 ? " is" : "s are")
                        + " not shown.")
                : Optional.empty();
    }

    private String headline(Problem problem) {
        String message = ": " + problem.severity().name().toLowerCase(Locale.ROOT) + ": " + problem.message();
        return problem.range()
                .map(range -> name + ":" + range.line() + ":" + range.column() + message)
                .orElse(name + message);
    }
}
