package dev.surmise.ui.contracts.change;

import static dev.surmise.ui.contracts.change.ClassSource.end;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.Comment;
import org.eclipse.jdt.core.dom.FieldDeclaration;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jface.text.TextUtilities;
import org.eclipse.text.edits.InsertEdit;

/** Finds the places for clauses. It only ever inserts, and leaves out the clauses that are there. */
final class JmlEdits {
    private final ClassSource source;
    private final String text;
    private final String newline;
    private final String indentUnit;

    /** @param indentUnit counts only where no member has a line of its own */
    JmlEdits(ClassSource source, String indentUnit) {
        this.source = source;
        this.indentUnit = indentUnit;
        text = source.text();
        newline = TextUtilities.determineLineDelimiter(text, System.lineSeparator());
    }

    /** After the invariants that are there; or after the last field; or at the top of the class. */
    Optional<InsertEdit> invariants(List<String> clauses) {
        List<BodyDeclaration> members = source.members();
        List<Comment> own = source.comments(end(source.type().getName()), end(source.type())).stream()
                .filter(it -> members.stream().noneMatch(member -> isInside(it, member)))
                .toList();
        return missing(clauses, own).map(lines -> {
            Optional<Comment> last = own.stream()
                    .filter(it -> JmlComments.isInvariant(source.text(it))
                            && source.text(it).contains(";"))
                    .reduce((first, second) -> second);
            if (last.isPresent()) {
                return below(last.get(), "", lines);
            }
            return members.stream()
                    .filter(FieldDeclaration.class::isInstance)
                    .reduce((first, second) -> second)
                    .map(field -> below(field, newline, lines))
                    .orElseGet(() -> members.isEmpty()
                            ? above(end(source.type()) - 1, innerIndent(), lines, "")
                            : atTop(members.get(0), lines));
        });
    }

    /** Below the Javadoc and the comments that are there, and above the annotations. */
    Optional<InsertEdit> clauses(MethodDeclaration method, List<String> clauses) {
        int index = source.members().indexOf(method);
        int from = end(index == 0 ? source.type().getName() : source.members().get(index - 1));
        int start = firstToken(method);
        return missing(clauses, source.comments(from, method.getName().getStartPosition()))
                .map(lines -> above(start, indent(start), lines, ""));
    }

    private Optional<List<String>> missing(List<String> clauses, List<Comment> comments) {
        List<String> present = comments.stream().map(source::text).toList();
        return Optional.of(clauses.stream()
                        .filter(it -> !JmlComments.state(present, it))
                        .distinct()
                        .toList())
                .filter(it -> !it.isEmpty());
    }

    private InsertEdit atTop(BodyDeclaration first, List<String> lines) {
        int start = source.unit().getExtendedStartPosition(first);
        return above(start, indent(start), lines, newline);
    }

    private InsertEdit above(int offset, String indent, List<String> lines, String gap) {
        return before(offset).isBlank()
                ? new InsertEdit(offset - before(offset).length(), block(indent, lines) + gap)
                : new InsertEdit(offset, newline + block(indent, lines) + gap + indent(offset));
    }

    /** A comment at the end of the node's line stays there. The gap also sets the lines off from a member below. */
    private InsertEdit below(ASTNode node, String gap, List<String> lines) {
        int offset = end(node);
        for (Comment comment : source.comments(offset, end(source.type()))) {
            if (!comment.isDocComment()
                    && comment.getStartPosition() >= offset
                    && text.substring(offset, comment.getStartPosition()).matches("[ \t]*")) {
                offset = end(comment);
            }
        }
        String indent = indent(node.getStartPosition());
        String rest = text.substring(offset).lines().findFirst().orElse("");
        String next =
                text.substring(offset).lines().skip(1).findFirst().orElse("").strip();
        String block = newline + gap + block(indent, lines) + (next.isEmpty() || next.equals("}") ? "" : gap);
        return rest.isBlank()
                ? new InsertEdit(offset + rest.length(), block.substring(0, block.length() - newline.length()))
                : new InsertEdit(offset, block + indent);
    }

    private String block(String indent, List<String> lines) {
        return lines.stream().map(it -> indent + "//@ " + it + newline).collect(Collectors.joining());
    }

    /** That of the offset's line, unless the class begins on it too. */
    private String indent(int offset) {
        return offset - before(offset).length() <= source.type().getName().getStartPosition()
                ? innerIndent()
                : margin(offset);
    }

    private String innerIndent() {
        return margin(source.type().getName().getStartPosition()) + indentUnit;
    }

    private String margin(int offset) {
        String line = before(offset);
        return line.substring(0, line.length() - line.stripLeading().length());
    }

    /** What the offset's line has before it. */
    private String before(int offset) {
        return text.substring(
                Math.max(text.lastIndexOf('\n', offset - 1), text.lastIndexOf('\r', offset - 1)) + 1, offset);
    }

    /** A member's range begins with its Javadoc, so comments below that are in the range and still outside the code. */
    private boolean isInside(Comment comment, BodyDeclaration member) {
        return comment.getStartPosition() > firstToken(member) && comment.getStartPosition() < end(member);
    }

    private int firstToken(BodyDeclaration member) {
        int offset = member.getStartPosition();
        for (Comment comment : source.comments(offset, end(member))) {
            if (comment.getStartPosition() == offset) {
                offset = end(comment);
                while (Character.isWhitespace(text.charAt(offset))) {
                    offset++;
                }
            }
        }
        return offset;
    }
}
