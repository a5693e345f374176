package dev.surmise.lang.internal.editing;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.editing.Edit;
import dev.surmise.lang.internal.Codes;
import dev.surmise.lang.internal.Names;
import dev.surmise.lang.internal.scanning.Lexeme;
import dev.surmise.lang.internal.scanning.Scan;
import dev.surmise.lang.internal.scanning.Use;
import java.util.List;

/** Changes a name wherever it stands, also in statements that are half typed. */
public final class Renaming {
    private Renaming() {}

    /** The new name may come in quotes, as an editor shows the old one. */
    public static List<Edit> edits(Scan scan, int offset, String typed) throws BadInputException {
        List<Lexeme> places = scan.occurrences(offset);
        if (places.isEmpty()) {
            throw new BadInputException(
                    Codes.UNKNOWN_NAME,
                    "Put the cursor on the name of an automaton, regex, grammar, rule, input, output, clock, location or scenario.");
        }
        String name = typed.length() > 1 && typed.endsWith("\"") ? Names.read(typed) : typed;
        if (name.isBlank()) {
            throw new BadInputException(Codes.SYNTAX, "Type a name.");
        }
        Lexeme old = places.get(0);
        if (!name.equals(old.name())
                && scan.namesLike(old).anyMatch(it -> it.name().equals(name))) {
            throw new BadInputException(
                    Codes.DUPLICATE_NAME, "The " + old.use().word() + " " + Names.show(name) + " already exists.");
        }
        if (old.use() == Use.RULE && !Names.spell(name).equals(name)) {
            throw new BadInputException(
                    Codes.SYNTAX, "The name of a rule is one word, since a string in a rule is text.");
        }
        String spelling = old.use() == Use.SCENARIO ? Names.quote(name) : Names.spell(name);
        return places.stream().map(it -> Rewrites.respell(scan, it, spelling)).toList();
    }
}
