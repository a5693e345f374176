package dev.surmise.junit.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicNode;

/**
 * Loads the engine from the jars inside this one. It sees only the JDK, JUnit and {@link Engine} of the user's class
 * path, so the user's Guava or Gson and the engine's never meet.
 */
public final class EngineLoader extends URLClassLoader {
    private static final String IMPLEMENTATION = "dev.surmise.junit.internal.engine.SpecTests";
    private static @Nullable EngineLoader shared;

    private EngineLoader(URL[] jars) {
        super("surmise", jars, getPlatformClassLoader());
    }

    public static List<DynamicNode> check(Path spec, List<Path> classpath) {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        try {
            ClassLoader loader = shared();
            thread.setContextClassLoader(loader);
            return loader.loadClass(IMPLEMENTATION)
                    .asSubclass(Engine.class)
                    .getConstructor()
                    .newInstance()
                    .check(spec, classpath);
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException("Surmise cannot unpack its engine into the temporary folder.", e);
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        return name.equals(Engine.class.getName())
                        || name.startsWith("org.junit.")
                        || name.startsWith("org.opentest4j.")
                ? Engine.class.getClassLoader().loadClass(name)
                : super.findClass(name);
    }

    /** The jars must be files, since the worker's JVM is started from them. */
    private static synchronized EngineLoader shared() throws IOException {
        if (shared == null) {
            Path folder = Files.createTempDirectory("surmise-junit");
            folder.toFile().deleteOnExit();
            List<URL> jars = new ArrayList<>(
                    List.of(Engine.class.getProtectionDomain().getCodeSource().getLocation()));
            for (String name : new String(read("/META-INF/surmise/jars.txt"), StandardCharsets.UTF_8).split(",", -1)) {
                Path jar = folder.resolve(name.substring(name.lastIndexOf('/') + 1));
                jar.toFile().deleteOnExit();
                jars.add(Files.write(jar, read(name)).toUri().toURL());
            }
            EngineLoader loader = new EngineLoader(jars.toArray(URL[]::new));
            // Windows cannot delete a jar that is open. Files are deleted after the hooks have run.
            Runtime.getRuntime().addShutdownHook(new Thread(loader::release, "surmise-junit"));
            shared = loader;
        }
        return shared;
    }

    private void release() {
        try {
            close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] read(String resource) throws IOException {
        try (InputStream in = Objects.requireNonNull(Engine.class.getResourceAsStream(resource), resource)) {
            return in.readAllBytes();
        }
    }
}
