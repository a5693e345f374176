package dev.surmise.ui.editor.references;

import dev.surmise.ui.HelpPage;
import dev.surmise.ui.SpecEditors;
import org.eclipse.jface.viewers.IStructuredContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.ViewerComparator;
import org.eclipse.search.ui.text.AbstractTextSearchViewPage;
import org.eclipse.search.ui.text.Match;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.PartInitException;

/** Lists the lines that use a name. */
public final class ReferencesPage extends AbstractTextSearchViewPage {
    public ReferencesPage() {
        super(FLAG_LAYOUT_FLAT);
    }

    @Override
    protected void configureTableViewer(TableViewer viewer) {
        HelpPage.EDITOR.attach(viewer.getControl());
        viewer.setContentProvider((IStructuredContentProvider) result -> ((References) result).getElements());
        viewer.setLabelProvider(LabelProvider.createTextProvider(element -> {
            References.Line line = (References.Line) element;
            return line.number() + ": " + line.text();
        }));
        viewer.setComparator(new ViewerComparator() {
            @Override
            public int category(Object line) {
                return ((References.Line) line).number();
            }
        });
    }

    @Override
    protected void configureTreeViewer(TreeViewer viewer) {
        throw new UnsupportedOperationException("This page has only the flat layout.");
    }

    @Override
    protected void elementsChanged(Object[] lines) {
        getViewer().refresh();
    }

    @Override
    protected void clear() {
        getViewer().refresh();
    }

    @Override
    protected void showMatch(Match match, int offset, int length, boolean activate) throws PartInitException {
        IEditorInput input = ((References) getInput()).input();
        SpecEditors.of(getSite().getPage().openEditor(input, "org.eclipse.ui.genericeditor.GenericEditor", activate))
                .ifPresent(editor -> editor.selectAndReveal(offset, length));
    }
}
