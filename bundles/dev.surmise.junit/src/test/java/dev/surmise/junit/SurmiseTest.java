package dev.surmise.junit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.api.Input;
import dev.surmise.junit.internal.SpecFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

class SurmiseTest {
    private final Path folder;
    private final String spec;

    SurmiseTest(@TempDir Path folder) throws IOException {
        this.folder = folder;
        spec = Files.readString(Path.of("src/test/resources/Token.surmise"));
    }

    /** Reads the system clock. */
    public static class Token {
        private long validUntil;

        @Input
        public void renew() {
            validUntil = System.currentTimeMillis() + 30_000;
        }

        @Input
        public String use() {
            return System.currentTimeMillis() < validUntil ? "valid" : "expired";
        }
    }

    @TestFactory
    Stream<DynamicNode> aSystemThatFollowsItsSpecPasses() {
        return Surmise.check("Token.surmise");
    }

    @Test
    void onlyTheTestOfTheEdgeAtFaultFailsAndItLinksToItsLine() throws IOException {
        List<DynamicTest> failing = failing(spec.replace("renew? reset c -> Fresh // again", "renew? -> Fresh"));

        assertEquals(
                List.of("Fresh: renew? -> Fresh"),
                failing.stream().map(DynamicTest::getDisplayName).toList());
        assertTrue(failing.get(0)
                .getTestSourceUri()
                .orElseThrow()
                .toString()
                .endsWith("My%20Token.surmise?line=12&column=5"));
        String message = String.valueOf(
                assertThrows(AssertionFailedError.class, failing.get(0).getExecutable())
                        .getMessage());
        assertTrue(message.contains("'renew? reset c -> Fresh' instead") && message.contains("scenario \""), message);
    }

    @Test
    void aSpecThatCannotBeCheckedFails() throws IOException {
        assertFails("My Token.surmise:1:", "automaton {");
        assertFails("Nobody", spec.replace("SurmiseTest$Token", "Nobody"));
        assertFails("nothing to check", "");
    }

    @Test
    void findsASpecByItsNameButNotABuildsCopy() throws IOException {
        for (String path :
                List.of("src/a/build/A.surmise", "target/classes/A.surmise", "one/B.surmise", "two/B.surmise")) {
            Files.createDirectories(folder.resolve(path).getParent());
            Files.writeString(folder.resolve(path), "");
        }

        assertEquals(folder.resolve("src/a/build/A.surmise"), SpecFiles.find(folder, "A.surmise", getClass()));
        assertEquals(folder.resolve("two/B.surmise"), SpecFiles.find(folder, "two/B.surmise", getClass()));
        assertEquals(spec, Files.readString(SpecFiles.find(folder, "Token.surmise", getClass())));
        assertThrows(IllegalArgumentException.class, () -> SpecFiles.find(folder, "B.surmise", getClass()));
        assertThrows(IllegalArgumentException.class, () -> SpecFiles.find(folder, "C.surmise", getClass()));
    }

    private void assertFails(String part, String text) throws IOException {
        String message = String.valueOf(
                assertThrows(IllegalStateException.class, failing(text).get(0).getExecutable())
                        .getMessage());
        assertTrue(message.contains(part), message);
    }

    private List<DynamicTest> failing(String text) throws IOException {
        return Surmise.check(Files.writeString(folder.resolve("My Token.surmise"), text)
                        .toString())
                .<DynamicNode>flatMap(
                        node -> node instanceof DynamicContainer block ? block.getChildren() : Stream.of(node))
                .map(DynamicTest.class::cast)
                .filter(SurmiseTest::fails)
                .toList();
    }

    private static boolean fails(DynamicTest test) {
        try {
            test.getExecutable().execute();
            return false;
        } catch (Throwable thrown) {
            return !(thrown instanceof TestAbortedException);
        }
    }
}
