package dev.surmise.worker.internal.recording;

import dev.surmise.worker.internal.project.ClassFiles;
import dev.surmise.worker.internal.protocol.Unusable;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the classes that a user names, without loading those of the class path. */
record ClassNames(List<Path> classpath) {
    /** The entry of the class path that holds a class. The JDK's have none. */
    Optional<Path> home(String binaryName) {
        return isInJdk(binaryName)
                ? Optional.empty()
                : classpath.stream()
                        .filter(entry -> ClassFiles.holds(entry, ClassFiles.fileOf(binaryName)))
                        .findFirst();
    }

    /** The binary name, which has a {@code $} where the user may have put a dot. */
    Optional<String> find(String name) {
        if (isInJdk(name) || home(name).isPresent()) {
            return Optional.of(name);
        }
        int dot = name.lastIndexOf('.');
        return dot < 0 ? Optional.empty() : find(name.substring(0, dot) + '$' + name.substring(dot + 1));
    }

    String require(String name) throws Unusable {
        return find(name)
                .orElseThrow(() -> new Unusable(
                        "class-not-found", "There is no class " + name + " on the class path." + advice(name)));
    }

    /** A question about the class that may be meant, or nothing. */
    String advice(String name) {
        String simple = name.substring(name.lastIndexOf('.') + 1);
        Stream<String> common = Stream.of("java.util.", "java.io.", "java.lang.")
                .map(prefix -> prefix + simple)
                .filter(ClassNames::isInJdk);
        Stream<String> listed = classpath.stream()
                .flatMap(entry -> ClassFiles.classes(entry).stream())
                .map(candidate -> candidate.replace('$', '.'))
                .filter(candidate ->
                        candidate.substring(candidate.lastIndexOf('.') + 1).equalsIgnoreCase(simple));
        return Stream.concat(listed, common)
                .findFirst()
                .map(meant -> " Did you mean " + meant + "?")
                .orElse("");
    }

    private static boolean isInJdk(String binaryName) {
        try {
            Class.forName(binaryName, false, ClassLoader.getPlatformClassLoader());
            return true;
        } catch (ClassNotFoundException e) {
            return false;
        }
    }
}
