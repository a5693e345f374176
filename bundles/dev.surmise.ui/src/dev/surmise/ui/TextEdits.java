package dev.surmise.ui;

import dev.surmise.lang.editing.Edit;
import java.util.List;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.ReplaceEdit;
import org.eclipse.text.edits.TextEdit;

/** Turns the language's edits into Eclipse's. */
public final class TextEdits {
    private TextEdits() {}

    public static TextEdit of(List<Edit> edits) {
        TextEdit all = new MultiTextEdit();
        edits.forEach(edit ->
                all.addChild(new ReplaceEdit(edit.span().offset(), edit.span().length(), edit.text())));
        return all;
    }
}
