package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real launcher through a link, on a copy of the sources in a folder with a space in its name. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(600)
class LauncherTest {
    @TempDir
    static Path home = Path.of("");

    private final Terminal terminal;

    LauncherTest(@TempDir Path folder) throws IOException {
        terminal = new Terminal(folder);
        terminal.addLamp("lamp.sh");
    }

    @BeforeAll
    static void twoFirstUsesAtOnceBuildOnce() throws IOException, InterruptedException {
        Terminal first = new Terminal(Files.createDirectory(home.resolve("first")));
        Terminal second = new Terminal(Files.createDirectory(home.resolve("second")));
        Files.createDirectory(home.resolve("a clone"));
        String copy =
                "(cd \"$0\" && tar cf - --exclude target surmise pom.xml .mvn releng bundles) | tar xf - -C '../a clone'";
        finish(first, start(first, "sh", "-c", copy, Terminal.ROOT.toString())).exits(0);
        Files.createSymbolicLink(home.resolve("link"), Path.of("a clone/surmise"));

        Process one = start(first, link(), "--version");
        Process two = start(second, link(), "--version");
        String said = finish(first, one).exits(0).prints("Surmise 0.").err()
                + finish(second, two).exits(0).prints("Surmise 0.").err();
        assertEquals(
                1,
                said.lines()
                        .filter(line -> line.startsWith("surmise: building"))
                        .count(),
                said);
    }

    @Test
    void onceBuiltItSaysNothingOfItsOwn() throws IOException, InterruptedException {
        assertEquals("", run(link(), "--help").exits(0).prints("Commands:").err());
    }

    @Test
    void readsAndPrintsUtf8InTheCLocale() throws IOException, InterruptedException {
        terminal.write("spec", "automaton Tür { system a.B }");
        terminal.write("run", "cp spec Tür.surmise; LC_ALL=C \"$1\" format Tür.surmise; code=$?; rm T*; exit $code");
        run("sh", "run", link()).exits(0).prints("automaton Tür");
    }

    @Test
    void learningFromACommandIntoJsonDoesNotLoadXtext() throws IOException, InterruptedException {
        run(
                        "env",
                        "SURMISE_OPTS=-Xlog:class+load:file=classes",
                        link(),
                        "learn",
                        "--command=sh lamp.sh",
                        "--resolution=1",
                        "--out=a.json")
                .exits(0);
        assertTrue(terminal.read("classes").contains("picocli.CommandLine "));
        assertFalse(terminal.read("classes").contains("org.eclipse."));
    }

    @Test
    void aSignalEndsTheRunWithItsBestModelAndNoChild() throws IOException, InterruptedException {
        // The launcher becomes the JVM, so the shell's own id is Surmise's.
        String script = "exec \"$0\" learn --resolution=1 --command \"sh lamp.sh 'kill -TERM $$; sleep 100'\"";
        run("sh", "-c", script, link()).exits(3).prints("automaton Model");
        terminal.assertNoLampRuns();
    }

    @Test
    void aDeletedFileCausesABuildWhoseFailureIsShown() throws IOException, InterruptedException {
        Path file = home.resolve("a clone/bundles/dev.surmise.core/src/main/java/dev/surmise/core/Problem.java");
        Path aside = Files.move(file, home.resolve("aside"));
        try {
            assertEquals(
                    "",
                    run(link(), "--help")
                            .exits(2)
                            .says("cannot find symbol")
                            .says("The build failed")
                            .out());
        } finally {
            Files.move(aside, file);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void ideSaysThatItNeedsADisplayButStillGivesHelp() throws IOException, InterruptedException {
        run("env", "DISPLAY=", "WAYLAND_DISPLAY=", link(), "ide").exits(2).says("needs a display");
        run("env", "DISPLAY=", "WAYLAND_DISPLAY=", link(), "ide", "--help")
                .exits(0)
                .prints("WORKSPACE");
    }

    @Test
    void ideRefusesAFileAsItsWorkspace() throws IOException, InterruptedException {
        run(link(), "ide", "lamp.sh").exits(2).says("lamp.sh is not a folder");
    }

    @Test
    void namesAMissingOrOldJava() throws IOException, InterruptedException {
        String javaHome = "JAVA_HOME=" + terminal.folder();
        run("env", javaHome, link()).exits(2).says("There is no Java in JAVA_HOME");

        Path java = terminal.write("bin/java", "#!/bin/sh\necho '    java.specification.version = 1.8' >&2\n");
        assertTrue(java.toFile().setExecutable(true));
        run("env", javaHome, link()).exits(2).says("is Java 1.8. Install a JDK, version 17 or later");
    }

    private Terminal.Result run(String... command) throws IOException, InterruptedException {
        return finish(terminal, start(terminal, command));
    }

    private static String link() {
        return home.resolve("link").toString();
    }

    private static Process start(Terminal terminal, String... command) throws IOException {
        return new ProcessBuilder(command)
                .directory(terminal.folder().toFile())
                .redirectOutput(terminal.folder().resolve("out").toFile())
                .redirectError(terminal.folder().resolve("err").toFile())
                .start();
    }

    private static Terminal.Result finish(Terminal terminal, Process process) throws IOException, InterruptedException {
        try {
            return new Terminal.Result(process.waitFor(), terminal.read("out"), terminal.read("err"));
        } finally {
            process.destroyForcibly();
        }
    }
}
