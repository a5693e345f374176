package dev.surmise.testgen;

import dev.surmise.testgen.internal.writing.source.Place;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * A class to generate tests for, together with its nested ones.
 *
 * @param className a binary name
 * @param methods the names of the methods to aim at, or none for all
 * @param named whether the user named the class itself, and not just its package
 * @param entry the folder or jar that holds it
 * @param source the path of its source below a source folder, with slashes
 * @param branches how many its code has, as a measure of the work
 */
public record Target(String className, Set<String> methods, boolean named, Path entry, String source, int branches) {
    public Target {
        methods = Set.copyOf(methods);
    }

    /** The paths below a source folder that its tests and crash reproducers may get: in its package, or in one below where that is closed. */
    public List<String> files() {
        return Place.paths(className, List.of("GeneratedTest", "CrashTest"));
    }
}
