package dev.surmise.worker.internal.protocol;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class WordsTest {
    @Property(seed = "1")
    void anyTextComesBackFromOneAsciiWord(@ForAll char[] characters) {
        String text = new String(characters);
        String word = Words.encode(text);
        assertTrue(word.matches("\\p{Graph}+"), word);
        assertEquals(text, Words.decode(word));
    }
}
