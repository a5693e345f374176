package dev.surmise.benchmarks.contracts;

import java.net.URI;
import java.nio.file.Path;
import java.util.Objects;

/** This package's resources. They are plain files, since the benchmarks run from a folder of classes. */
final class Resources {
    private Resources() {}

    static Path path(String name) {
        return Path.of(URI.create(
                Objects.requireNonNull(Resources.class.getResource(name), name).toString()));
    }
}
