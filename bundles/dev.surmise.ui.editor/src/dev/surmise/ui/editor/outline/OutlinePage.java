package dev.surmise.ui.editor.outline;

import dev.surmise.lang.editing.Symbol;
import dev.surmise.ui.HelpPage;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.editor.text.Follower;
import dev.surmise.ui.editor.text.Snapshot;
import java.util.List;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.viewers.IPostSelectionProvider;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.ISelectionChangedListener;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.part.Page;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;

/** The Outline view's page. It follows the text and the caret, and a click goes to the text. */
final class OutlinePage extends Page implements IContentOutlinePage {
    private final ITextEditor editor;
    private final Follower<List<Symbol>> follower = new Follower<>("Updating the outline") {
        @Override
        protected List<Symbol> compute(Snapshot snapshot, IProgressMonitor monitor) {
            return snapshot.spec().outline();
        }

        @Override
        protected void show(List<Symbol> symbols) {
            tree.show(symbols);
            followCaret();
        }
    };
    private final ISelectionChangedListener caret = event -> followCaret();
    private IPostSelectionProvider selections;
    private SymbolTree tree;

    OutlinePage(ITextEditor editor) {
        this.editor = editor;
    }

    @Override
    public void createControl(Composite parent) {
        tree = new SymbolTree(
                parent,
                symbol -> editor.selectAndReveal(
                        symbol.nameSpan().offset(), symbol.nameSpan().length()));
        tree.control()
                .addListener(
                        SWT.DefaultSelection,
                        event -> editor.getSite().getPage().activate(editor));
        HelpPage.EDITOR.attach(tree.control());
        ITextViewer viewer = editor.getAdapter(ITextViewer.class);
        follower.install(viewer);
        selections = (IPostSelectionProvider) viewer.getSelectionProvider();
        selections.addPostSelectionChangedListener(caret);
    }

    private void followCaret() {
        if (!tree.control().isDisposed() && !tree.control().isFocusControl()) {
            tree.select(SpecEditors.caret(editor));
        }
    }

    @Override
    public void dispose() {
        if (selections != null) {
            follower.uninstall();
            selections.removePostSelectionChangedListener(caret);
        }
        super.dispose();
    }

    @Override
    public Control getControl() {
        return tree == null ? null : tree.control();
    }

    @Override
    public void setFocus() {
        tree.control().setFocus();
    }

    /** The editor's selection is the one that counts, so the page publishes none. */
    @Override
    public ISelection getSelection() {
        return StructuredSelection.EMPTY;
    }

    @Override
    public void setSelection(ISelection selection) {}

    @Override
    public void addSelectionChangedListener(ISelectionChangedListener listener) {}

    @Override
    public void removeSelectionChangedListener(ISelectionChangedListener listener) {}
}
