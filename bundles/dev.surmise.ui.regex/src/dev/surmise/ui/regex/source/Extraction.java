package dev.surmise.ui.regex.source;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.AbstractTypeDeclaration;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jface.text.TextUtilities;
import org.eclipse.text.edits.InsertEdit;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.ReplaceEdit;
import org.eclipse.text.edits.TextEdit;

/**
 * How to move a regex into a new constant, so that a test can read the very regex that the code uses.
 *
 * @param start where the regex's expression begins
 * @param place where the first member of the top-level type begins
 */
public record Extraction(StaticField field, int start, int end, int place) {
    /** Empty unless the regex is all literals, in a member of a top-level type. */
    static Optional<Extraction> of(Expression regex, List<Piece> pieces, String source) {
        int start = regex.getStartPosition();
        int end = start + regex.getLength();
        ASTNode member = regex;
        while (member.getParent().getParent() != null && !(member.getParent().getParent() instanceof CompilationUnit)) {
            member = member.getParent();
        }
        if (!(member.getParent() instanceof AbstractTypeDeclaration type)
                || !type.bodyDeclarations().contains(member)
                || !pieces.stream()
                        .allMatch(piece -> piece.editable() && start <= piece.offset() && piece.offset() < end)) {
            return Optional.empty();
        }
        int place = ((CompilationUnit) regex.getRoot()).getExtendedStartPosition((BodyDeclaration)
                type.bodyDeclarations().get(0));
        StaticField field = new StaticField(type.getName().getIdentifier(), name(member, source), false, false);
        return Optional.of(new Extraction(field, start, end, place));
    }

    /** @param splices changes to the source, all within the regex's expression */
    TextEdit edit(String source, List<Splice> splices) {
        String changed = Splice.apply(splices, source);
        String value = changed.substring(start, end + changed.length() - source.length());
        String before = source.substring(source.lastIndexOf('\n', place - 1) + 1, place);
        String gap = before.isBlank()
                ? TextUtilities.determineLineDelimiter(source, "\n").repeat(2) + before
                : " ";
        MultiTextEdit edit = new MultiTextEdit();
        edit.addChild(new InsertEdit(place, "static final String " + field.name() + " = " + value + ";" + gap));
        edit.addChild(new ReplaceEdit(start, end - start, field.name()));
        return edit;
    }

    private static String name(ASTNode member, String source) {
        String stem = member instanceof MethodDeclaration method
                ? method.getName()
                                .getIdentifier()
                                .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", "_")
                                .toUpperCase(Locale.ROOT) + "_REGEX"
                : "REGEX";
        String name = stem;
        for (int number = 2; source.contains(name); number++) {
            name = stem + "_" + number;
        }
        return name;
    }
}
