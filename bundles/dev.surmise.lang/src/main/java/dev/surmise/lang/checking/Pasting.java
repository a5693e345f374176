package dev.surmise.lang.checking;

import dev.surmise.core.text.Lines;
import dev.surmise.lang.editing.Edit;
import dev.surmise.lang.editing.Span;
import dev.surmise.lang.editing.SpecText;
import java.util.Optional;
import java.util.stream.Collectors;

/** Puts a printed scenario at the end of its block. */
public final class Pasting {
    private static final String INDENT = "  ";

    private Pasting() {}

    /** Empty if the text has no such block that is closed, or if the block has the scenario already. */
    public static Optional<Edit> scenario(String text, String block, String name, String printed) {
        return SpecText.of(text).automata().stream()
                .filter(it -> it.name().equals(block)
                        && text.startsWith("}", it.whole().end() - 1))
                .filter(it -> it.scenarios().stream()
                        .noneMatch(placed -> placed.scenario().name().equals(name)))
                .findFirst()
                .map(sketch -> {
                    int brace = sketch.whole().end() - 1;
                    int last = text.substring(0, brace).stripTrailing().length();
                    Lines lines = new Lines(text);
                    String body = printed.lines()
                            .map(line -> lines.ending() + INDENT + line)
                            .collect(Collectors.joining());
                    return new Edit(
                            new Span(last, 0),
                            (sketch.scenarios().isEmpty() ? lines.ending() : "")
                                    + body
                                    + (lines.lineOf(last) == lines.lineOf(brace) ? lines.ending() : ""));
                });
    }
}
