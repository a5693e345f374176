package dev.surmise.ui.editor.references;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.editing.Occurrence;
import dev.surmise.lang.editing.Span;
import dev.surmise.ui.editor.text.Background;
import dev.surmise.ui.editor.text.EditorHandler;
import dev.surmise.ui.editor.text.Snapshot;
import java.util.List;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.IDocument;
import org.eclipse.search.ui.ISearchQuery;
import org.eclipse.search.ui.NewSearchUI;
import org.eclipse.search.ui.text.Match;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.texteditor.ITextEditor;

/** Ctrl+Shift+G. */
public final class FindReferencesHandler extends EditorHandler {
    @Override
    protected void run(ITextEditor editor) {
        IEditorInput input = editor.getEditorInput();
        Background.request(
                editor,
                "Finding references",
                (snapshot, monitor) -> query(input, snapshot),
                NewSearchUI::runQueryInBackground);
    }

    private static ISearchQuery query(IEditorInput input, Snapshot snapshot) throws BadInputException {
        String text = snapshot.text();
        List<Occurrence> occurrences = snapshot.spec().occurrences(snapshot.caret());
        if (occurrences.isEmpty()) {
            throw new BadInputException("no-name", "There is no declared name here.");
        }
        IDocument lines = new Document(text);
        List<Match> matches = occurrences.stream()
                .filter(occurrence -> !occurrence.declaration())
                .map(Occurrence::span)
                .map(span -> new Match(References.Line.at(lines, span.offset()), span.offset(), span.length()))
                .toList();
        Span name = occurrences.get(0).span();
        return new References(input, text.substring(name.offset(), name.end()), matches).getQuery();
    }
}
