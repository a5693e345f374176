package dev.surmise.ui.editor.colouring;

import dev.surmise.lang.editing.Colouring;
import dev.surmise.lang.editing.Span;
import dev.surmise.ui.editor.text.Lexed;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.text.IRegion;

/** A stretch to repaint, given by how many characters before and after it are sound. Edits inside it do not move it. */
record Damage(int head, int tail) {
    static Damage of(IRegion region, int textLength) {
        return new Damage(region.getOffset(), Math.max(0, textLength - region.getOffset() - region.getLength()));
    }

    /** Where the colours of two versions of a text differ. */
    static Optional<Damage> between(Lexed before, Lexed after) {
        List<Colouring.Run> old = before.runs();
        List<Colouring.Run> now = after.runs();
        int shared = Math.min(old.size(), now.size());
        int first = 0;
        while (first < shared && old.get(first).equals(now.get(first))) {
            first++;
        }
        int last = 0;
        int shift = after.length() - before.length();
        while (first + last < shared
                && moved(old.get(old.size() - 1 - last), shift).equals(now.get(now.size() - 1 - last))) {
            last++;
        }
        return Stream.concat(
                        around(old.subList(first, old.size() - last), before.length()),
                        around(now.subList(first, now.size() - last), after.length()))
                .reduce(Damage::and);
    }

    Damage and(Damage other) {
        return new Damage(Math.min(head, other.head), Math.min(tail, other.tail));
    }

    private static Colouring.Run moved(Colouring.Run run, int shift) {
        return new Colouring.Run(
                new Span(Math.max(0, run.span().offset() + shift), run.span().length()), run.style());
    }

    private static Stream<Damage> around(List<Colouring.Run> runs, int textLength) {
        return runs.isEmpty()
                ? Stream.empty()
                : Stream.of(new Damage(
                        runs.get(0).span().offset(),
                        textLength - runs.get(runs.size() - 1).span().end()));
    }
}
