package dev.surmise.contracts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A network of each format version keeps its verdicts. */
class ClassifierTest {
    private final String saved;

    /** The file was trained on a class of this name, whose methods keep the level from 0 to the limit. */
    record Tank(int level, int limit) {}

    ClassifierTest() throws IOException {
        try (InputStream in = ClassifierTest.class.getResourceAsStream("tank-version-1.network")) {
            saved = new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    @Test
    void versionOneOpensAlsoAfterAnEditorHasSavedIt() throws BadInputException {
        for (String text : List.of(saved, "\uFEFF" + saved.replace(",\"", ",\r\n  \""))) {
            Classifier classifier = Classifier.parse(text);
            assertEquals(Classifier.Verdict.VALID, classifier.judge(new Tank(2, 5)));
            assertEquals(Classifier.Verdict.INVALID, classifier.judge(new Tank(6, 5)));
        }
    }

    @Test
    void anythingElseIsRefusedWithItsCause() {
        assertRefused(saved.substring(0, saved.length() / 2), "cut short");
        assertRefused(saved.replace("AT_MOST", "LESS"), "has been changed");
        assertRefused(saved.replace("\"version\":1", "\"version\":2"), "newer Surmise");
        assertRefused("[".repeat(100_000), "not a network");
        assertRefused("", "not a network");
    }

    private static void assertRefused(String text, String cause) {
        String message = assertThrows(BadInputException.class, () -> Classifier.parse(text))
                .toString();
        assertTrue(message.contains(cause), message);
    }
}
