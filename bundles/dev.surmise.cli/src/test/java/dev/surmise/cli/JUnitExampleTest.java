package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the example's JUnit test in a separate Maven project, as its user would. */
class JUnitExampleTest {
    private static final Path EXAMPLES = Terminal.ROOT.resolve("examples");
    private static final String TEST = "src/test/java/examples/LockoutTest.java";
    private static final String CODE = "src/main/java/examples/Lockout.java";
    private static final String SPEC = "src/test/resources/LockoutRules.surmise";

    @Test
    void theExampleFollowsItsSpec() throws IOException {
        new Terminal(EXAMPLES).run("check", SPEC).exits(0).says("agrees with 1 scenario and");
        String test = Files.readString(EXAMPLES.resolve(TEST));
        assertTrue(test.endsWith(ManualTest.block(Files.readString(Terminal.ROOT.resolve("docs/junit.md")), "java")));
    }

    @Test
    void mavenFailsOnTheEdgeThatTheCodeLeavesAndSeesNoneOfTheEnginesLibraries(@TempDir Path folder)
            throws IOException, InterruptedException {
        Terminal project = new Terminal(folder.resolve("my project"));
        for (String file : List.of("pom.xml", TEST, CODE, "src/main/java/examples/LockoutAdapter.java")) {
            project.write(file, Files.readString(EXAMPLES.resolve(file)));
        }
        project.write(
                SPEC, Files.readString(EXAMPLES.resolve(SPEC)).replace("c >= 5min -> OneMiss", "c >= 5min -> Open"));
        project.write("src/test/java/examples/LibrariesTest.java", """
                package examples;

                class LibrariesTest {
                    @org.junit.jupiter.api.Test
                    void staysClean() {
                        for (String name : "com.google.gson.Gson org.eclipse.xtext.Grammar dev.surmise.core.Problem".split(" ")) {
                            org.junit.jupiter.api.Assertions.assertThrows(ClassNotFoundException.class, () -> Class.forName(name));
                        }
                    }
                }
                """);

        Process maven = new ProcessBuilder("mvn", "-B", "test")
                .directory(project.folder().toFile())
                .redirectErrorStream(true)
                .start();
        String log = new String(maven.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertEquals(1, maven.waitFor(), log);
        assertTrue(log.contains("Tests run: 14, Failures: 1, Errors: 0, Skipped: 1"), log);
        assertTrue(log.contains("LockoutRules.surmise:24:5: error: The system does not follow"), log);
    }
}
