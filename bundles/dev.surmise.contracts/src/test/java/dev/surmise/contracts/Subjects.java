package dev.surmise.contracts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.testgen.SourceFile;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** Classes that are compiled for a test, and whose contracts are inferred in a real child JVM. */
final class Subjects {
    private final Path folder;

    Subjects(Path folder) {
        this.folder = folder;
    }

    Subjects with(String name, String source) throws IOException {
        Path file = Files.writeString(folder.resolve(name + ".java"), source);
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-g", "-d", folder.toString(), file.toString()));
        return this;
    }

    /** They have to compile without a warning. */
    void compile(List<SourceFile> files) throws IOException {
        List<String> arguments =
                new ArrayList<>(List.of("-Xlint:all", "-Werror", "-proc:none", "-d", folder.toString(), "-cp"));
        arguments.add(folder + File.pathSeparator + System.getProperty("java.class.path"));
        for (SourceFile file : files) {
            Files.createDirectories(folder.resolve(file.path()).resolveSibling("."));
            arguments.add(
                    Files.writeString(folder.resolve(file.path()), file.text()).toString());
        }
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)));
    }

    /** Runs the tests of a class that has been compiled, until one fails. */
    void run(String testClass) throws Throwable {
        try (URLClassLoader loader = loader()) {
            Constructor<?> constructor = loader.loadClass(testClass).getDeclaredConstructor();
            constructor.setAccessible(true);
            for (Method test : constructor.getDeclaringClass().getDeclaredMethods()) {
                if (test.isAnnotationPresent(Test.class)) {
                    test.setAccessible(true);
                    test.invoke(constructor.newInstance());
                }
            }
        } catch (InvocationTargetException e) {
            throw e.getTargetException();
        }
    }

    Contracts infer(ContractTask task) throws BadInputException, SystemFailure {
        return ContractInference.infer(task, launch(Cancellation.NEVER), progress -> {});
    }

    Launch launch(Cancellation cancellation) {
        return Launch.of(folder, List.of(folder), cancellation);
    }

    URLClassLoader loader() throws IOException {
        return new URLClassLoader(new URL[] {folder.toUri().toURL()});
    }

    static void assertStates(Contracts contracts, String... clauses) {
        List<String> shown = contracts.clauses().stream().map(Clause::jml).toList();
        assertTrue(shown.containsAll(List.of(clauses)), String.join("\n", shown));
    }
}
