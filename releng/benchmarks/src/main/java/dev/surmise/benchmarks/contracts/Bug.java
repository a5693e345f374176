package dev.surmise.benchmarks.contracts;

import dev.surmise.benchmarks.Artifacts;
import dev.surmise.benchmarks.Tsv;
import dev.surmise.core.BadInputException;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * One slip, as a patch of a source file.
 *
 * @param subject without coordinates it is among the resources, and otherwise the first jar has its sources
 * @param file the simple name of the class that is patched, which is in the subject's package
 * @param after the patch replaces the first {@code right} behind this text with {@code wrong}
 * @param runBy matches the signatures of the methods that run the planted code
 */
record Bug(
        Subject subject,
        String slip,
        String file,
        String after,
        String right,
        String wrong,
        Pattern runBy,
        List<String> trusted) {
    static List<Bug> all() throws BadInputException, IOException {
        return Tsv.read(Resources.path("bugs.tsv"), (row, line) -> of(row));
    }

    private static Bug of(Map<String, String> row) throws BadInputException {
        return new Bug(
                new Subject(Tsv.cell(row, "class"), "", row.getOrDefault("coordinates", "")),
                Tsv.cell(row, "slip"),
                Tsv.cell(row, "file"),
                Tsv.cell(row, "after"),
                Tsv.cell(row, "right"),
                Tsv.cell(row, "wrong"),
                Pattern.compile("\\b(" + Tsv.cell(row, "run by") + ")"),
                List.of(Tsv.cell(row, "trusted").split(" ", -1)));
    }

    String name() {
        return subject.name() + ": " + slip;
    }

    /** Compiles the file in a folder, with the slip or without it. */
    Classpath build(boolean planted, Artifacts artifacts, Path folder)
            throws BadInputException, IOException, InterruptedException {
        String source = source(artifacts);
        Path written = Files.writeString(folder.resolve(file + ".java"), planted ? plant(source) : source);
        return new Classpath(artifacts.jars(subject.coordinates()))
                .compile(List.of(written), folder.resolve("classes"));
    }

    private String plant(String source) throws BadInputException {
        int start = source.indexOf(after);
        int place = source.indexOf(right, start);
        if (start < 0 || place < 0) {
            throw new BadInputException("task", file + " has no '" + right + "' after '" + after + "'.");
        }
        return source.substring(0, place) + wrong + source.substring(place + right.length());
    }

    private String source(Artifacts artifacts) throws BadInputException, IOException, InterruptedException {
        String path = subject.className().replaceFirst("\\w+$", file).replace('.', '/') + ".java";
        if (subject.coordinates().isEmpty()) {
            return Files.readString(Resources.path(path));
        }
        Path sources = artifacts.jar(subject.coordinates().replaceFirst(" .*", "") + ":jar:sources");
        try (FileSystem jar = FileSystems.newFileSystem(sources)) {
            return Files.readString(jar.getPath(path));
        }
    }
}
