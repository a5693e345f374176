package dev.surmise.lang.internal.update;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.editing.Edit;
import dev.surmise.lang.editing.Span;
import dev.surmise.lang.internal.Codes;
import dev.surmise.lang.internal.Names;
import dev.surmise.lang.internal.Patterns;
import dev.surmise.lang.internal.scanning.Lexeme;
import dev.surmise.lang.internal.scanning.Part;
import dev.surmise.lang.internal.scanning.Scan;
import java.util.List;
import java.util.Optional;

/** Replaces the literal of a regex block. One that its author wrote as a string stays a string. */
public final class PatternUpdate {
    private PatternUpdate() {}

    public static List<Edit> edits(Scan scan, String blockName, String pattern) throws BadInputException {
        List<Part> blocks = scan.blocks()
                .filter(it -> it.type() == Part.Type.REGEX && it.name().name().equals(blockName))
                .toList();
        if (blocks.size() != 1) {
            throw new BadInputException(
                    blocks.isEmpty() ? Codes.UNKNOWN_NAME : Codes.DUPLICATE_NAME,
                    "There is " + (blocks.isEmpty() ? "no" : "more than one") + " regex " + Names.show(blockName)
                            + ".");
        }
        Part block = blocks.get(0);
        Optional<Lexeme> old = block.pattern();
        if (old.isEmpty()) {
            return List.of(new Edit(new Span(block.name().end(), 0), " = " + Patterns.spell(pattern)));
        }
        String literal = old.get().text();
        if (Patterns.read(literal).equals(pattern)) {
            return List.of();
        }
        boolean quoted = literal.startsWith("\"") && !literal.equals("\"\"");
        return List.of(new Edit(old.get().span(), quoted ? Names.quote(pattern) : Patterns.spell(pattern)));
    }
}
