package dev.surmise.core;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class WordsTest {
    @Test
    void listsAllItemsOrCountsTheRest() {
        assertEquals("", Words.list(List.of(), 3, "or"));
        assertEquals("a", Words.list(List.of("a"), 3, "or"));
        assertEquals("a, b or c", Words.list(List.of("a", "b", "c"), 3, "or"));
        assertEquals("a, b and 2 more", Words.list(List.of("a", "b", "c", "d"), 2, "and"));
    }
}
