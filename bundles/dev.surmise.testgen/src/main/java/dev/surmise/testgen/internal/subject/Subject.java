package dev.surmise.testgen.internal.subject;

import dev.surmise.testgen.internal.coverage.Goals;
import dev.surmise.testgen.internal.coverage.Instrumenter;
import dev.surmise.testgen.internal.runtime.Probes;
import dev.surmise.worker.internal.instrument.UserClasses;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.objectweb.asm.ClassReader;

/** The class under test, instrumented and loaded. Nothing of it has run yet. */
public final class Subject {
    private final UserClasses classes;
    private final ClassIndex index;
    private final Goals goals;
    private final List<String> family;
    private final ClassLoader loader;
    private final Class<?> type;

    private Subject(UserClasses classes, ClassIndex index, Goals goals, List<String> family)
            throws ClassNotFoundException {
        this.classes = classes;
        this.index = index;
        this.goals = goals;
        this.family = family;
        loader = classes.newLoader();
        type = Class.forName(family.get(0), false, loader);
    }

    /**
     * Loads a class by its binary name.
     *
     * @param guard a further rewriting of every class. What it adds may call the package of {@link Probes}.
     */
    public static Subject load(String name, List<Path> classpath, UnaryOperator<byte[]> guard)
            throws ClassNotFoundException, IOException {
        ClassIndex index = new ClassIndex(classpath);
        Goals goals = new Goals();
        Map<String, byte[]> probed = new LinkedHashMap<>();
        index.beside(name).forEach((other, bytes) -> {
            if (other.equals(name) || other.startsWith(name + "$")) {
                probed.put(other, Instrumenter.probed(bytes, goals));
            }
        });
        // One of the JDK's classes is not on the class path, and has no goals.
        List<String> family = probed.containsKey(name)
                ? List.copyOf(probed.keySet())
                : List.of(Class.forName(name, false, ClassLoader.getPlatformClassLoader())
                        .getName());
        UserClasses classes = new UserClasses(classpath, Probes.class, (byte[] classFile, URL entry) -> {
            byte[] ready = probed.get(new ClassReader(classFile).getClassName().replace('/', '.'));
            return guard.apply(ready != null ? ready : Instrumenter.metered(classFile));
        });
        return new Subject(classes, index, goals, family);
    }

    /** The same class with the same goals, in a new loader and so with fresh static state. */
    public Subject reload() {
        try {
            return new Subject(classes, index, goals, family);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("The class under test was there before.", e);
        }
    }

    public Class<?> type() {
        return type;
    }

    public ClassLoader loader() {
        return loader;
    }

    public Goals goals() {
        return goals;
    }

    public ClassIndex index() {
        return index;
    }

    /** The class and its nested ones. */
    public List<Class<?>> family() {
        return family.stream().flatMap(name -> find(name).stream()).toList();
    }

    /** Empty if it or a supertype is missing. */
    public Optional<Class<?>> find(String name) {
        try {
            return Optional.of(Class.forName(name, false, loader));
        } catch (ClassNotFoundException | LinkageError e) {
            return Optional.empty();
        }
    }
}
