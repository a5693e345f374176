package dev.surmise.ui.editor.references;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.search.ui.ISearchQuery;
import org.eclipse.search.ui.ISearchResult;
import org.eclipse.search.ui.text.AbstractTextSearchResult;
import org.eclipse.search.ui.text.IEditorMatchAdapter;
import org.eclipse.search.ui.text.IFileMatchAdapter;
import org.eclipse.search.ui.text.Match;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;

/** The uses of one name, for the Search view. Names belong to their block, so all are in one file. */
public final class References extends AbstractTextSearchResult implements IEditorMatchAdapter, IFileMatchAdapter {
    /** What the view lists. The number counts from 1. */
    record Line(int number, String text) {
        static Line at(IDocument document, int offset) {
            try {
                IRegion line = document.getLineInformationOfOffset(offset);
                return new Line(
                        document.getLineOfOffset(offset) + 1,
                        document.get(line.getOffset(), line.getLength()).strip());
            } catch (BadLocationException e) {
                throw new IllegalArgumentException(e);
            }
        }
    }

    private final IEditorInput input;
    private final String name;
    private final List<Match> found;
    private final ISearchQuery query = new Query();

    References(IEditorInput input, String name, List<Match> found) {
        this.input = input;
        this.name = name;
        this.found = found;
    }

    IEditorInput input() {
        return input;
    }

    @Override
    public String getLabel() {
        int count = getMatchCount();
        return "'" + name + "' - " + count + (count == 1 ? " reference in " : " references in ") + input.getName();
    }

    @Override
    public String getTooltip() {
        return getLabel();
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
        return null;
    }

    @Override
    public ISearchQuery getQuery() {
        return query;
    }

    @Override
    public IEditorMatchAdapter getEditorMatchAdapter() {
        return this;
    }

    @Override
    public IFileMatchAdapter getFileMatchAdapter() {
        return this;
    }

    @Override
    public boolean isShownInEditor(Match match, IEditorPart editor) {
        return input.equals(editor.getEditorInput());
    }

    @Override
    public Match[] computeContainedMatches(AbstractTextSearchResult result, IEditorPart editor) {
        return input.equals(editor.getEditorInput()) ? matches() : new Match[0];
    }

    @Override
    public Match[] computeContainedMatches(AbstractTextSearchResult result, IFile file) {
        return file.equals(input.getAdapter(IFile.class)) ? matches() : new Match[0];
    }

    @Override
    public IFile getFile(Object line) {
        return input.getAdapter(IFile.class);
    }

    private Match[] matches() {
        return Stream.of(getElements())
                .flatMap(line -> Stream.of(getMatches(line)))
                .toArray(Match[]::new);
    }

    private final class Query implements ISearchQuery {
        @Override
        public IStatus run(IProgressMonitor monitor) {
            addMatches(found.toArray(Match[]::new));
            return Status.OK_STATUS;
        }

        @Override
        public String getLabel() {
            return "References to " + name;
        }

        @Override
        public boolean canRerun() {
            return false;
        }

        @Override
        public boolean canRunInBackground() {
            return true;
        }

        @Override
        public ISearchResult getSearchResult() {
            return References.this;
        }
    }
}
