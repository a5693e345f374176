package dev.surmise.lang.internal.editing;

import dev.surmise.core.text.Lines;
import dev.surmise.lang.editing.Edit;
import dev.surmise.lang.editing.Span;
import dev.surmise.lang.internal.Names;
import dev.surmise.lang.internal.layout.Layout;
import dev.surmise.lang.internal.scanning.Lexeme;
import dev.surmise.lang.internal.scanning.Part;
import dev.surmise.lang.internal.scanning.Scan;
import dev.surmise.lang.internal.scanning.Use;
import java.util.List;
import java.util.Optional;

/** Edits that keep the text around them in order: its indentation, its line endings and its comments. */
final class Rewrites {
    private Rewrites() {}

    /** A word in the place of a string may need spaces around it. */
    static Edit respell(Scan scan, Lexeme name, String spelling) {
        return new Edit(name.span(), gap(scan, name.start() - 1) + spelling + gap(scan, name.end()));
    }

    static Edit insert(int offset, String text) {
        return new Edit(new Span(offset, 0), text);
    }

    /** Takes out code, and its lines if nothing else is on them. */
    static Edit remove(Scan scan, Span span) {
        Lines lines = scan.lines();
        int start = lines.startOf(lines.lineOf(span.offset()));
        int last = lines.lineOf(span.end());
        String after = scan.text().substring(span.end(), lines.endOf(last));
        if (after.isBlank() && scan.text().substring(start, span.offset()).isBlank()) {
            return new Edit(Span.between(start, lines.startOf(last + 1)), "");
        }
        int end = span.end() + after.length() - after.stripLeading().length();
        int from = span.offset();
        while (after.isBlank() && scan.text().charAt(from - 1) == ' ') {
            from--;
        }
        return new Edit(Span.between(from, end), gap(scan, from - 1).isEmpty() ? "" : gap(scan, end));
    }

    /** Takes a name out of its list, or the list with its only name. */
    static List<Edit> undeclare(Scan scan, Lexeme name) {
        return removeItem(scan, scan.partAt(name.start(), Part.Type.LIST).orElseThrow(), name);
    }

    /** The same for any line of a keyword and items with commas between them. */
    static List<Edit> removeItem(Scan scan, Part list, Lexeme name) {
        List<Lexeme> code = list.code();
        int index = code.indexOf(name);
        boolean commented = scan.comments().stream()
                .anyMatch(it -> list.span().touches(it.offset()) && list.span().touches(it.end()));
        if (commented) {
            int first = index == 1 && code.size() > 2 ? index : index - 1;
            return code.subList(first, first + 2).stream()
                    .map(it -> respell(scan, it, ""))
                    .toList();
        }
        if (code.size() == 2) {
            return List.of(remove(scan, list.span()));
        }
        Span span = index == 1
                ? Span.between(name.start(), code.get(3).start())
                : Span.between(code.get(index - 2).end(), name.end());
        return List.of(new Edit(span, gap(scan, span.offset() - 1).isEmpty() ? "" : gap(scan, span.end())));
    }

    /** Adds a name to the last list of its kind, or in a new one. */
    static Edit declare(Scan scan, Part block, Use use, String name) {
        return block.declarations(use)
                .reduce((first, second) -> second)
                .map(last -> insert(last.end(), ", " + Names.spell(name) + gap(scan, last.end())))
                .orElseGet(() -> {
                    Optional<Part> header = block.children().stream()
                            .filter(it -> it.type() == Part.Type.SYSTEM || it.type() == Part.Type.LIST)
                            .reduce((first, second) -> second);
                    return addMember(
                            scan,
                            block,
                            header.map(Part::last).orElse(block.code().get(2)),
                            use.word() + "s " + Names.spell(name));
                });
    }

    /** Adds a line to a block that has members, after the anchor and the comment beside that. */
    static Edit addMember(Scan scan, Part block, Lexeme anchor, String line) {
        Lines lines = scan.lines();
        int end = lines.endOf(lines.lineOf(anchor.end()));
        String rest = scan.text().substring(anchor.end(), end).strip();
        if (!rest.isEmpty() && !rest.startsWith("//")) {
            return insert(anchor.end(), " " + line + gap(scan, anchor.end()));
        }
        int member = block.children().get(0).first().start();
        String indent = scan.text().substring(lines.startOf(lines.lineOf(member)), member);
        return insert(end, lines.ending() + (indent.isBlank() ? indent : Layout.INDENT) + line);
    }

    /** A space, if the character at the offset would run into a word beside it. */
    static String gap(Scan scan, int offset) {
        boolean inText = offset >= 0 && offset < scan.text().length();
        return inText && Names.isWord("a" + scan.text().charAt(offset)) ? " " : "";
    }
}
