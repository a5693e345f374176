package dev.surmise.worker.internal.recording;

import dev.surmise.worker.internal.project.ClassFiles;
import dev.surmise.worker.internal.protocol.Quotes;
import dev.surmise.worker.internal.protocol.Unusable;
import dev.surmise.worker.recording.CallLog.Ending;
import dev.surmise.worker.recording.Program;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Runs JUnit tests on the JUnit Platform, and those of JUnit 4 without it, unless the Vintage engine is there. */
final class TestRun implements Run {
    private static final String RUNNERS = "dev.surmise.worker.internal.junit.";
    /** Maven does not run these with the unit tests, since they tend to need servers. */
    private static final Pattern INTEGRATION_TEST =
            Pattern.compile("(.*\\.)?(IT\\p{Lu}\\p{Ll}[^.]*|[^.]*IT|[^.]*ITCase)");

    private static final int NAMED_FAILURES = 3;

    private final ClassNames names;
    private final Set<String> classNames = new TreeSet<>();
    private final Set<String> namedClasses = new HashSet<>();
    private final Set<Path> homes = new HashSet<>();
    private final List<Class<?>> classes = new ArrayList<>();
    private final List<TestFramework> frameworks = new ArrayList<>();

    TestRun(Program.Tests tests, ClassNames names) throws Unusable {
        this.names = names;
        if (tests.names().isEmpty()) {
            names.classpath().stream().filter(Files::isDirectory).forEach(folder -> addAll(folder, ""));
        }
        for (String name : tests.names()) {
            add(name);
        }
    }

    private void add(String name) throws Unusable {
        Optional<String> found = names.find(name);
        if (found.isPresent()) {
            classNames.add(found.get());
            namedClasses.add(found.get());
            names.home(found.get()).ifPresent(homes::add);
            return;
        }
        boolean any = false;
        for (Path entry : names.classpath()) {
            any |= addAll(entry, name + ".");
        }
        if (!any) {
            throw new Unusable(
                    "tests-not-found",
                    "There is no test class or package " + name + " on the class path." + names.advice(name));
        }
    }

    private boolean addAll(Path entry, String prefix) {
        List<String> found = ClassFiles.classes(entry).stream()
                .filter(name -> name.startsWith(prefix)
                        && !name.contains("$")
                        && !INTEGRATION_TEST.matcher(name).matches())
                .toList();
        classNames.addAll(found);
        if (!found.isEmpty()) {
            homes.add(entry);
        }
        return !found.isEmpty();
    }

    @Override
    public Set<Path> homes() {
        return homes;
    }

    @Override
    public void load(ClassLoader loader) throws Unusable, ReflectiveOperationException {
        if (has("org.junit.platform.launcher.Launcher")
                && loader.getResource("META-INF/services/org.junit.platform.engine.TestEngine") != null) {
            frameworks.add(framework("PlatformTests", loader));
        }
        if (has("org.junit.runner.JUnitCore")
                && (frameworks.isEmpty() || !has("org.junit.vintage.engine.VintageTestEngine"))) {
            frameworks.add(framework("JUnit4Tests", loader));
        }
        if (frameworks.isEmpty()) {
            throw new Unusable("no-junit", "There is no JUnit on the class path, so no tests can run.");
        }
        for (String name : classNames) {
            try {
                Class<?> type = Class.forName(name, false, loader);
                // This is where a class that lacks a library shows, and it would stop all of JUnit.
                if (type.getMethods().length + type.getDeclaredMethods().length > 0
                        && !Modifier.isAbstract(type.getModifiers())) {
                    classes.add(type);
                }
            } catch (NoClassDefFoundError e) {
                if (namedClasses.contains(name)) {
                    throw e;
                }
                Hooks.note(name + " was not searched for tests, since it needs " + e.getMessage() + ".");
            }
        }
    }

    private boolean has(String className) {
        return names.home(className).isPresent();
    }

    private static TestFramework framework(String name, ClassLoader loader) throws ReflectiveOperationException {
        return Class.forName(RUNNERS + name, true, loader)
                .asSubclass(TestFramework.class)
                .getConstructor()
                .newInstance();
    }

    @Override
    public Ending execute(List<String> notes) {
        long count = 0;
        List<String> failed = new ArrayList<>();
        try {
            for (TestFramework framework : frameworks) {
                TestFramework.Result result = framework.run(classes);
                count += result.count();
                failed.addAll(result.failed());
            }
        } catch (RuntimeException | Error e) {
            e.printStackTrace();
            notes.add("JUnit stopped with " + Quotes.printable(e.toString()));
            return Ending.CRASHED;
        }
        notes.add(summary(count, failed));
        return Ending.FINISHED;
    }

    private static String summary(long count, List<String> failed) {
        String ran = count == 0 ? "No tests ran" : count == 1 ? "1 test ran" : count + " tests ran";
        return failed.isEmpty()
                ? ran + "."
                : ran + ", and " + failed.size() + " failed: "
                        + failed.stream()
                                .limit(NAMED_FAILURES)
                                .map(Quotes::printable)
                                .collect(Collectors.joining(", "))
                        + (failed.size() > NAMED_FAILURES ? " and others." : ".");
    }
}
