package dev.surmise.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.StreamSupport;

/** Reads a class path as {@code java} does, where {@code lib/*} stands for the jars in {@code lib}. */
final class Classpath {
    private Classpath() {}

    static List<Path> parse(String text, Environment environment) throws Refusal {
        List<Path> entries = new ArrayList<>();
        for (String entry : text.split(File.pathSeparator, -1)) {
            boolean wildcard = entry.equals("*") || entry.endsWith("/*") || entry.endsWith(File.separator + "*");
            Path path = environment.folder().resolve(wildcard ? entry.substring(0, entry.length() - 1) : entry);
            if (!Files.exists(path)) {
                environment.warn("The class path names " + entry + ", which does not exist.");
            } else if (wildcard) {
                entries.addAll(jars(path));
            } else {
                entries.add(path);
            }
        }
        return entries;
    }

    private static List<Path> jars(Path folder) throws Refusal {
        try (DirectoryStream<Path> jars = Files.newDirectoryStream(folder, "*.{jar,JAR}")) {
            return StreamSupport.stream(jars.spliterator(), false).sorted().toList();
        } catch (IOException e) {
            throw Refusal.of(folder, "Cannot list the jars in this folder.");
        }
    }
}
