package dev.surmise.junit.internal;

import java.io.File;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The classes that a test can see, as a class path for the JVM that runs its system. */
public final class TestClasspath {
    /** Surefire starts from a jar with only a manifest, and puts the real class path into the first of these. */
    private static final List<String> PROPERTIES =
            List.of("surefire.test.class.path", "java.class.path", "jdk.module.path");

    private TestClasspath() {}

    public static List<Path> of(Class<?> test) {
        // Test classes that are patched into a module are on no path.
        Stream<URL> own =
                Stream.ofNullable(test.getProtectionDomain().getCodeSource()).map(CodeSource::getLocation);
        Stream<URL> loaded = Stream.iterate(test.getClassLoader(), Objects::nonNull, ClassLoader::getParent)
                .flatMap(loader -> loader instanceof URLClassLoader urls ? Stream.of(urls.getURLs()) : Stream.empty());
        Stream<Path> named = PROPERTIES.stream()
                .flatMap(property -> Stream.of(System.getProperty(property, "").split(File.pathSeparator, -1)))
                .filter(entry -> !entry.isEmpty())
                .map(Path::of);
        return Stream.concat(files(Stream.concat(own, loaded)), named)
                .map(Path::toAbsolutePath)
                .distinct()
                .toList();
    }

    static Stream<Path> files(Stream<URL> urls) {
        return urls.filter(url -> url != null && url.getProtocol().equals("file"))
                .map(TestClasspath::path);
    }

    private static Path path(URL url) {
        try {
            return Path.of(url.toURI());
        } catch (URISyntaxException unescaped) {
            return new File(url.getPath()).toPath();
        }
    }
}
