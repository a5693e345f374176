package dev.surmise.ui.regex.source;

import dev.surmise.regex.Mode;
import dev.surmise.ui.Failures;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.ReplaceEdit;
import org.eclipse.text.edits.TextEdit;

/**
 * A regex in a Java file.
 *
 * @param source the file's text when the regex was found
 * @param mode empty if the file does not show it
 * @param field empty if no static field holds the regex
 * @param extraction empty if a field holds it already, or none can
 * @param anchor empty outside a class
 */
public record RegexSite(
        ICompilationUnit unit,
        String source,
        List<Piece> pieces,
        Flags flags,
        Optional<Mode> mode,
        Call call,
        Optional<StaticField> field,
        Optional<Extraction> extraction,
        Optional<Anchor> anchor) {
    public RegexSite {
        pieces = List.copyOf(pieces);
    }

    /** The regex with its flags inline. */
    public String pattern() {
        return flags.prefix() + text();
    }

    /**
     * The edit to the file that makes it mean another pattern.
     *
     * @throws CoreException with a message for the user, if a shared constant would have to change
     */
    public TextEdit editTo(String pattern) throws CoreException {
        MultiTextEdit edit = new MultiTextEdit();
        splicesTo(pattern)
                .forEach(splice ->
                        edit.addChild(new ReplaceEdit(splice.start(), splice.end() - splice.start(), splice.text())));
        return edit;
    }

    /** The same, and it moves the regex to a constant if a test needs that. */
    public TextEdit testableEditTo(String pattern) throws CoreException {
        return extraction.isPresent() ? extraction.get().edit(source, splicesTo(pattern)) : editTo(pattern);
    }

    /** Where a test can read the regex after that edit. */
    public Optional<StaticField> testableField() {
        return field.or(() -> extraction.map(Extraction::field));
    }

    private List<Splice> splicesTo(String pattern) throws CoreException {
        Map<Piece, List<Splice>> changes = new TreeMap<>(Comparator.comparingInt(Piece::offset));
        for (Splice splice : Splice.between(text(), flags.strip(pattern))) {
            distribute(splice, changes);
        }
        List<Splice> inSource = new ArrayList<>();
        changes.forEach((piece, splices) -> inSource.add(
                new Splice(piece.offset(), piece.offset() + piece.code().length(), new Literal(piece).with(splices))));
        return inSource;
    }

    private String text() {
        return pieces.stream().map(Piece::value).collect(Collectors.joining());
    }

    /** Each piece loses its share of the old text, and the first that can take the new text gets it. */
    private void distribute(Splice splice, Map<Piece, List<Splice>> changes) throws CoreException {
        boolean insertion = splice.start() == splice.end();
        boolean placed = false;
        Piece touched = pieces.get(0);
        int start = 0;
        for (Piece piece : pieces) {
            int from = Math.max(splice.start() - start, 0);
            int to = Math.min(splice.end() - start, piece.value().length());
            start += piece.value().length();
            if (insertion ? from > to || placed : from >= to) {
                continue;
            }
            touched = piece;
            if (piece.editable()) {
                changes.computeIfAbsent(piece, key -> new ArrayList<>())
                        .add(new Splice(from, to, placed ? "" : splice.text()));
                placed = true;
            } else if (!insertion) {
                throw shared(piece);
            }
        }
        if (!placed) {
            throw shared(touched);
        }
    }

    private static CoreException shared(Piece piece) {
        return Failures.refusal("The repair would change " + piece.code()
                + ", which is not this regex's own literal. Repair that, or inline it first.");
    }
}
