package dev.surmise.worker.internal.adapter;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.surmise.api.Input;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Helps with a wrong class name. It looks in folders only, because that is where a project's own classes are. */
final class KnownAdapters {
    private static final int MOST_LISTED = 8;
    private static final String CLASS = ".class";

    private KnownAdapters() {}

    /** A sentence for someone who has named a class that is not there. */
    static String advice(String wrongName, List<Path> classpath) {
        List<String> known = classpath.stream()
                .filter(Files::isDirectory)
                .flatMap(folder -> in(folder).stream())
                .distinct()
                .sorted()
                .toList();
        if (known.isEmpty()) {
            return "Is its name, with its package, spelt right, and is it compiled?";
        }
        String wanted = simpleName(wrongName.replaceFirst("\\.(java|class)$", ""));
        List<String> namesakes = known.stream()
                .filter(name -> simpleName(name).equalsIgnoreCase(wanted))
                .toList();
        if (!namesakes.isEmpty()) {
            return "Did you mean " + String.join(" or ", namesakes) + "?";
        }
        String rest = known.size() > MOST_LISTED ? " and " + (known.size() - MOST_LISTED) + " more." : ".";
        return "Classes with inputs: " + String.join(", ", known.subList(0, Math.min(known.size(), MOST_LISTED)))
                + rest;
    }

    private static List<String> in(Path folder) {
        List<String> names = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(CLASS)).toList()) {
                // A class that uses an annotation holds its descriptor as plain text.
                if (Files.readString(file, ISO_8859_1).contains(Input.class.descriptorString())) {
                    String path = folder.relativize(file).toString();
                    names.add(path.substring(0, path.length() - CLASS.length()).replace(File.separatorChar, '.'));
                }
            }
        } catch (IOException | UncheckedIOException ignored) {
            // The advice does without what cannot be read.
        }
        return names;
    }

    private static String simpleName(String name) {
        return name.replaceFirst(".*[.$/\\\\]", "");
    }
}
