package dev.surmise.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class AtomicFileTest {
    @Test
    void writesThroughALinkAndKeepsThePermissions(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("file"));

        AtomicFile.write(link, "né");

        assertTrue(Files.isSymbolicLink(link));
        assertEquals("né", Files.readString(file));
        assertEquals("rwxr-----", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    }

    @Test
    void makesTheFileThatADanglingLinkNamesWithTheUsualPermissions(@TempDir Path folder) throws IOException {
        AtomicFile.write(Files.createSymbolicLink(folder.resolve("link"), Path.of("file")), "new");

        assertEquals("new", Files.readString(folder.resolve("file")));
        assertEquals(
                Files.getPosixFilePermissions(Files.createFile(folder.resolve("usual"))),
                Files.getPosixFilePermissions(folder.resolve("file")));
    }

    @Test
    void aFailedWriteLeavesTheOldTextAndNothingElse(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "old");
        String halfACharacter = String.valueOf((char) 0xD800);

        assertThrows(IOException.class, () -> AtomicFile.write(file, halfACharacter));

        assertEquals("old", Files.readString(file));
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(List.of(file), files.toList());
        }
    }

    @Test
    void refusesAFolderAMissingFolderAndALoopOfLinks(@TempDir Path folder) throws IOException {
        Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
        for (Path file : List.of(folder, folder.resolve("missing/file"), loop)) {
            assertThrows(IOException.class, () -> AtomicFile.checkWritable(file));
        }
    }
}
