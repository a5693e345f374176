package dev.surmise.worker.internal.instrument;

import dev.surmise.worker.internal.recording.Hooks;
import dev.surmise.worker.internal.recording.Mocks;
import dev.surmise.worker.recording.CallSite;
import dev.surmise.worker.recording.MethodFilter;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;

/** The class whose instances are watched, and those of its methods that count. Names are in the JVM's form. */
public final class RecordedClass {
    private static final String OBJECT = "java/lang/Object";
    private static final Pattern GETTER = Pattern.compile("size|length|get(?!Next|And)\\p{Lu}.*");
    private static final Pattern PLAIN_VALUE = Pattern.compile("\\(\\)([BCDFIJS]|Ljava/lang/String;)");

    private final Hierarchy hierarchy;
    private final String name;
    private final Set<String> methods;

    private RecordedClass(Hierarchy hierarchy, String name, MethodFilter filter) {
        this.hierarchy = hierarchy;
        this.name = name;
        methods = hierarchy.members(name).collect(Collectors.toCollection(HashSet::new));
        hierarchy.members(OBJECT).forEach(methods::remove);
        methods.remove("compareTo");
        // A method of Object or of a subclass has to be named in full.
        methods.addAll(filter.include());
        methods.removeIf(method -> method.startsWith("lambda$") || !filter.allows(method));
    }

    /**
     * Users' classes, with their calls on the named class reported.
     *
     * @param startsTraces whether the code in an entry of the class path may start an instance's trace
     */
    public static UserClasses classes(
            List<Path> classpath, String binaryName, MethodFilter filter, Predicate<URL> startsTraces)
            throws MalformedURLException {
        return new UserClasses(classpath, Hooks.class, hierarchy -> {
            RecordedClass recorded = new RecordedClass(hierarchy, binaryName.replace('.', '/'), filter);
            return (classFile, entry) -> recorded.rewrite(classFile, startsTraces.test(entry));
        });
    }

    private byte[] rewrite(byte[] classFile, boolean startsTraces) {
        try {
            ClassReader reader = new ClassReader(classFile);
            Mocks.notice(reader.getClassName());
            return CallRewriter.rewrite(reader, this, startsTraces);
        } catch (RuntimeException e) {
            // The JVM may still run it, as it does a method that is too large to grow.
            Hooks.note("Some calls may be missing, since a class could not be instrumented: " + e.getMessage() + ".");
            return classFile;
        }
    }

    /** Whether an instance of the recorded class may be known by that type. */
    boolean isRelatedTo(String type) {
        return !type.startsWith("[") && (hierarchy.isSubtype(type, name) || hierarchy.isSubtype(name, type));
    }

    boolean counts(String owner, String method) {
        return methods.contains(method) && isRelatedTo(owner);
    }

    CallSite site(String owner, String method, String descriptor, String place) {
        boolean takesArguments = !descriptor.startsWith("()");
        boolean getter = !takesArguments
                && !descriptor.endsWith(")V")
                && !descriptor.endsWith(")Z")
                && (hierarchy.isAccessor(owner, method, descriptor)
                        || (GETTER.matcher(method).matches()
                                && PLAIN_VALUE.matcher(descriptor).matches()));
        // Kotlin allows blanks in a name, and in a trace they part the events.
        return new CallSite(method.replace(' ', '_'), takesArguments, getter, place);
    }
}
