package dev.surmise.lang.internal.editing;

import dev.surmise.lang.editing.RegexSketch;
import dev.surmise.lang.internal.parsing.RegexMeaning;
import dev.surmise.lang.internal.syntax.Document;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Gives the meaning and the places of the regex blocks of a tree. */
public final class RegexSketches {
    private RegexSketches() {}

    /** The operator turns the tree's offsets into those of the user's text. */
    public static List<RegexSketch> of(Document document, IntUnaryOperator original) {
        return document.getRegexes().stream()
                .filter(block -> block.getName() != null)
                .map(block -> new RegexSketch(
                        RegexMeaning.block(block),
                        Spans.of(block, original),
                        RegexMeaning.examples(block).keySet().stream()
                                .map(it -> Spans.of(it, original))
                                .toList()))
                .toList();
    }
}
