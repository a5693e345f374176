package dev.surmise.ui.editor.problems;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.editing.Edit;
import dev.surmise.lang.editing.SpecText;
import dev.surmise.ui.editor.text.Background;
import dev.surmise.ui.editor.text.Changes;
import dev.surmise.ui.editor.text.Snapshot;
import java.util.List;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ui.texteditor.ITextEditor;

/** A quick fix by name. Its edits are worked out when it is chosen, so they always fit the text. */
record Remedy(String code, int offset, String title) {
    void apply(ITextEditor editor) {
        Background.request(editor, title, this::edits, edits -> Changes.apply(editor, edits));
    }

    private List<Edit> edits(Snapshot snapshot, IProgressMonitor monitor) throws BadInputException {
        SpecText spec = snapshot.spec();
        return spec.problems(monitor::isCanceled).stream()
                .filter(problem ->
                        problem.code().equals(code) && Finding.spanOf(problem).offset() == offset)
                .flatMap(problem -> spec.fixes(problem).stream())
                .filter(fix -> fix.title().equals(title))
                .findFirst()
                .orElseThrow(() -> new BadInputException("stale-fix", "This fix no longer applies."))
                .edits();
    }
}
