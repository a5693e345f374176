package dev.surmise.ui.editor.source;

import dev.surmise.lang.editing.Edit;
import dev.surmise.lang.editing.Span;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.editor.text.Changes;
import dev.surmise.ui.editor.text.EditorHandler;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.texteditor.ITextEditor;

/** Comments the selected lines out, or in if all of them are comments. Blank lines stay as they are. */
public final class ToggleCommentHandler extends EditorHandler {
    private record Line(int offset, int indent, String content) {}

    @Override
    protected void run(ITextEditor editor) throws BadLocationException {
        IDocument document = SpecEditors.document(editor);
        ITextSelection selection =
                (ITextSelection) editor.getSelectionProvider().getSelection();
        List<Line> lines = new ArrayList<>();
        for (int number = selection.getStartLine(); number <= selection.getEndLine(); number++) {
            IRegion region = document.getLineInformation(number);
            String content =
                    document.get(region.getOffset(), region.getLength()).stripLeading();
            if (!content.isEmpty()) {
                lines.add(new Line(region.getOffset(), region.getLength() - content.length(), content));
            }
        }
        boolean commented = lines.stream().allMatch(line -> line.content().startsWith("//"));
        int column = lines.stream().mapToInt(Line::indent).min().orElse(0);
        Changes.apply(
                editor,
                lines.stream()
                        .map(line -> commented ? uncomment(line) : comment(line, column))
                        .toList());
    }

    private static Edit comment(Line line, int column) {
        return new Edit(new Span(line.offset() + column, 0), "// ");
    }

    private static Edit uncomment(Line line) {
        return new Edit(new Span(line.offset() + line.indent(), line.content().startsWith("// ") ? 3 : 2), "");
    }
}
