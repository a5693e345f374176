package dev.surmise.manual;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks Surmise's own manual. */
class ManualTest {
    private static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

    @Test
    void hasNoBrokenLink() throws IOException {
        assertEquals(List.of(), Manual.read(ROOT).brokenLinks());
    }

    @Test
    void listsEveryPageInTheReadmesTable() throws IOException {
        List<Path> listed = files(Topic.contents(Manual.read(ROOT))).toList();
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            assertEquals(
                    List.of(),
                    docs.filter(file -> file.toString().endsWith(".md") && !listed.contains(file))
                            .toList());
        }
    }

    private static Stream<Path> files(Topic topic) {
        return Stream.concat(
                Stream.of(topic.target().file()), topic.children().stream().flatMap(ManualTest::files));
    }
}
