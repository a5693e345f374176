package dev.surmise.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ProjectClasspathTest {
    private static final String PARENT = "<groupId>test</groupId><artifactId>parent</artifactId><version>1</version>";

    private final List<String> progress = new ArrayList<>();
    private Path folder = Path.of("");

    @BeforeEach
    void makeFolder(@TempDir Path temporary) throws IOException {
        folder = Files.createDirectory(temporary.toRealPath().resolve("my project"));
    }

    @Test
    void compilesAMavenModuleWithWhatItNeedsAndAgainOnlyAfterAChange() throws Exception {
        pom("", PARENT + """
                <packaging>pom</packaging>
                <modules><module>app</module><module>lib</module><module>broken</module></modules>
                <properties><maven.compiler.release>17</maven.compiler.release></properties>
                <build><plugins>
                  <plugin><artifactId>maven-resources-plugin</artifactId><version>3.4.0</version></plugin>
                  <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.15.0</version></plugin>
                </plugins></build>""");
        module("lib", "");
        module("broken", "");
        module("app", """
                <build><testOutputDirectory>target/elsewhere</testOutputDirectory></build>
                <dependencies><dependency>
                  <groupId>test</groupId><artifactId>lib</artifactId><version>1</version><scope>test</scope>
                </dependency></dependencies>""");
        write("broken/src/main/java/Broken.java", "not Java");
        write("lib/src/main/java/Lib.java", "public class Lib {}");
        write("app/src/test/java/App.java", "class App extends Lib {}");
        List<Path> expected = List.of(folder.resolve("app/target/elsewhere"), folder.resolve("lib/target/classes"));

        assertEquals(expected, classpath("app/src/test"));
        write("app/src/test/App.surmise", "");
        write("app/model.json", "");
        assertEquals(expected, classpath("app"));
        assertEquals(1, progress.size());

        write("lib/src/main/java/Lib.java", "public class Lib extends Missing {}");
        String message = refusal("app");
        assertTrue(message.contains("Lib.java:[1,26] cannot find symbol"), message);
        assertFalse(message.contains("Help 1") || message.contains("dev.surmise.api"), message);

        write("lib/src/main/java/Lib.java", "import dev.surmise.api.Input; public class Lib {}");
        message = refusal("app");
        assertTrue(message.contains("Add dev.surmise:dev.surmise.api"), message);
    }

    @Test
    void saysWhenThereIsNoProject() {
        assertTrue(refusal("").contains("no Maven or Gradle project"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void prefersTheWrapperAndSaysWhenItsToolIsMissing() throws Exception {
        write("settings.gradle.kts", "");
        write("sub/build.gradle", "");
        write("gradlew", "./absent-gradle");
        String message = refusal("sub");
        assertTrue(message.startsWith("Gradle is needed") && message.contains("absent-gradle"), message);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void cancelEndsTheBuild() throws Exception {
        pom("", PARENT);
        write("mvnw", "touch started; sleep 1000");
        assertThrows(
                CancellationException.class,
                () -> ProjectClasspath.of(folder, progress::add, () -> Files.exists(folder.resolve("started"))));
        assertEquals(0, ProcessHandle.current().children().count());
    }

    private List<Path> classpath(String path) throws BadInputException {
        return ProjectClasspath.of(folder.resolve(path), progress::add, Cancellation.NEVER);
    }

    private String refusal(String path) {
        return String.valueOf(
                assertThrows(BadInputException.class, () -> classpath(path)).getMessage());
    }

    private void module(String name, String rest) throws IOException {
        pom(name + "/", "<parent>" + PARENT + "</parent><artifactId>" + name + "</artifactId>" + rest);
    }

    private void pom(String prefix, String content) throws IOException {
        write(prefix + "pom.xml", "<project><modelVersion>4.0.0</modelVersion>" + content + "</project>");
    }

    private void write(String path, String content) throws IOException {
        Path file = folder.resolve(path);
        Files.createDirectories(file.getParent());
        Files.writeString(file, content);
    }
}
