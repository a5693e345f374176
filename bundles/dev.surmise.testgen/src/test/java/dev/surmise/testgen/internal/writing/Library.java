package dev.surmise.testgen.internal.writing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.surmise.testgen.SourceFile;
import dev.surmise.testgen.TestTask;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.search.Search;
import dev.surmise.testgen.internal.subject.Subject;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Test;

/** A class {@code p.Code} that tests are written for, compiled against the real Jupiter and run without any rewriting. */
final class Library {
    private final Path folder;
    private final Path classes;

    Library(Path folder, String body) throws IOException {
        this.folder = folder;
        classes = folder.resolve("classes");
        change(body);
    }

    void change(String body) throws IOException {
        Path source = Files.writeString(
                folder.resolve("Code.java"), "package p; import java.util.*; import java.util.function.*; " + body);
        javac(List.of("-g", "-d", classes.toString(), source.toString()), body);
    }

    /** Another class, which may be in another package. */
    void add(String name, String text) throws IOException {
        Path source = Files.writeString(folder.resolve(name + ".java"), text);
        javac(List.of("-cp", classes.toString(), "-d", classes.toString(), source.toString()), text);
    }

    Path classes() {
        return classes;
    }

    Subject subject() throws IOException, ClassNotFoundException {
        return Subject.load("p.Code", List.of(classes), classFile -> classFile);
    }

    static Suite searchAndWrite(Subject subject) {
        Search search = new Search(subject, TestTask.of("p.Code"), List.of(), List.of(), new Search.Observer() {
            @Override
            public void archived(TestCase test) {}

            @Override
            public void crashed(TestCase test, Throwable cause) {}
        });
        for (int i = 0; i < 6000; i++) {
            search.step();
        }
        return write(subject, search.archive(), List.of());
    }

    static Suite write(Subject subject, List<TestCase> archive, List<Reproducer> crashes) {
        return Suites.write(subject, archive, crashes, Duration.ofMinutes(5));
    }

    /** The source of the tests, which must compile without a warning and pass. */
    String passing(Suite suite) throws IOException, ReflectiveOperationException {
        SourceFile file = suite.files().get(0);
        Path source = Files.writeString(folder.resolve(Path.of(file.path()).getFileName()), file.text());
        String path = classes + File.pathSeparator + System.getProperty("java.class.path");
        javac(
                List.of(
                        "--release",
                        "8",
                        "-Xlint:all,-options,-path,-classfile",
                        "-Werror",
                        "-cp",
                        path,
                        "-d",
                        classes.toString(),
                        source.toString()),
                file.text());
        assertEquals(List.of(), failures(suite), file.text());
        return file.text();
    }

    /** Runs each test alone, and then all in one loader. */
    List<String> failures(Suite suite) throws IOException, ReflectiveOperationException {
        String name = suite.files().get(0).path().replace(".java", "").replace('/', '.');
        List<String> failures = new ArrayList<>();
        try (URLClassLoader shared = loader()) {
            for (Method test : shared.loadClass(name).getDeclaredMethods()) {
                if (test.isAnnotationPresent(Test.class) && !test.isAnnotationPresent(Disabled.class)) {
                    try (URLClassLoader own = loader()) {
                        run(own.loadClass(name).getDeclaredMethod(test.getName()), failures);
                    }
                    run(test, failures);
                }
            }
        }
        return failures;
    }

    private URLClassLoader loader() throws IOException {
        return new URLClassLoader(new URL[] {classes.toUri().toURL()}, Test.class.getClassLoader());
    }

    private static void run(Method test, List<String> failures) throws ReflectiveOperationException {
        Constructor<?> constructor = test.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        test.setAccessible(true);
        try {
            test.invoke(constructor.newInstance());
        } catch (InvocationTargetException e) {
            failures.add(test.getName() + ": " + e.getCause());
        }
    }

    private static void javac(List<String> arguments, String source) {
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        null,
                        messages,
                        Stream.concat(Stream.of("-proc:none"), arguments.stream())
                                .toArray(String[]::new));
        assertEquals(0, status, () -> messages.toString(StandardCharsets.UTF_8) + source);
    }
}
