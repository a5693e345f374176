package dev.surmise.ui.editor.navigation;

import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.editor.text.Lexed;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.hyperlink.AbstractHyperlinkDetector;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.eclipse.ui.texteditor.ITextEditor;

/** Ctrl+click. Every name is a link, so that moving the mouse needs no parse. */
public final class DeclarationLinks extends AbstractHyperlinkDetector {
    @Override
    public IHyperlink[] detectHyperlinks(ITextViewer viewer, IRegion region, boolean several) {
        return SpecEditors.of(getAdapter(ITextEditor.class))
                .flatMap(editor -> Lexed.of(viewer.getDocument())
                        .nameAt(region.getOffset())
                        .map(name -> new IHyperlink[] {new Link(editor, name)}))
                .orElse(null);
    }

    private record Link(ITextEditor editor, IRegion name) implements IHyperlink {
        @Override
        public IRegion getHyperlinkRegion() {
            return name;
        }

        @Override
        public String getTypeLabel() {
            return null;
        }

        @Override
        public String getHyperlinkText() {
            return "Open Declaration";
        }

        @Override
        public void open() {
            Declarations.open(editor, name.getOffset());
        }
    }
}
