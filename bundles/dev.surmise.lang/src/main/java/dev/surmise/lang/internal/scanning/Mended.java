package dev.surmise.lang.internal.scanning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A text with its broken statements left out and its braces closed, which the parser can read. */
public final class Mended {
    private final StringBuilder text;

    /** Where braces were added, counted in the mended text. */
    private final List<Integer> added = new ArrayList<>();

    public Mended(Scan scan) {
        text = new StringBuilder(scan.text().length());
        scan.parts().forEach(this::add);
    }

    public String text() {
        return text.toString();
    }

    /** The same place in the text as it was typed. */
    public int original(int offset) {
        int found = Collections.binarySearch(added, offset);
        return offset - (found < 0 ? -found - 1 : found);
    }

    private void add(Part part) {
        if (part.state() == Part.State.BROKEN) {
            // The names before a comma too many are still declared.
            if (part.type() == Part.Type.LIST) {
                int names = (int) part.code().stream().filter(Lexeme::declares).count();
                part.code().subList(0, 2 * names).forEach(this::add);
            }
            return;
        }
        int firstChild = part.children().isEmpty()
                ? Integer.MAX_VALUE
                : part.children().get(0).first().start();
        part.code().stream().takeWhile(it -> it.start() < firstChild).forEach(this::add);
        part.children().forEach(this::add);
        if (part.state() == Part.State.UNCLOSED) {
            padTo(part.last().end());
            added.add(text.length());
            text.append('}');
        } else if (!part.children().isEmpty()) {
            add(part.last());
        }
    }

    private void add(Lexeme lexeme) {
        padTo(lexeme.start());
        text.append(lexeme.text());
    }

    private void padTo(int offset) {
        text.append(" ".repeat(offset + added.size() - text.length()));
    }
}
