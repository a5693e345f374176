package dev.surmise.ui.editor.outline;

import dev.surmise.lang.editing.Symbol;
import dev.surmise.ui.editor.text.Background;
import dev.surmise.ui.editor.text.EditorHandler;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.ui.texteditor.ITextEditor;

/** Ctrl+O. */
public final class QuickOutlineHandler extends EditorHandler {
    @Override
    protected void run(ITextEditor editor) {
        Background.request(
                editor,
                "Listing declarations",
                (snapshot, monitor) -> declarations(snapshot.spec().outline()).toList(),
                symbols -> new QuickOutline(editor, symbols).open());
    }

    private static Stream<Symbol> declarations(List<Symbol> symbols) {
        return symbols.stream()
                .filter(symbol -> symbol.kind() != Symbol.Kind.EDGE && symbol.kind() != Symbol.Kind.EXAMPLE)
                .flatMap(symbol -> Stream.concat(Stream.of(symbol), declarations(symbol.children())));
    }
}
