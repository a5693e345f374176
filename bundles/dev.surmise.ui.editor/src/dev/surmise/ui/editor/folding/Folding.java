package dev.surmise.ui.editor.folding;

import dev.surmise.lang.editing.Span;
import dev.surmise.ui.editor.text.Follower;
import dev.surmise.ui.editor.text.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotationModel;
import org.eclipse.jface.text.source.projection.ProjectionViewer;

/** Lets blocks and long comments fold. A fold that still fits keeps its state. */
public final class Folding extends Follower<Set<Position>> {
    /** After any change to the folds, Eclipse lays out all lines again. In a larger file that would be felt. */
    private static final int MOST_FOLDS = 200;

    public Folding() {
        super("Finding folds");
    }

    @Override
    protected Set<Position> compute(Snapshot snapshot, IProgressMonitor monitor) {
        String text = snapshot.text();
        Set<Position> folds = new HashSet<>();
        List<Span> spans = snapshot.spec().folds();
        for (Span span : spans.size() > MOST_FOLDS ? List.<Span>of() : spans) {

            int start = text.lastIndexOf('\n', span.offset() - 1) + 1;
            int lineBreak = text.indexOf('\n', span.end() - 1);
            folds.add(new Position(start, (lineBreak < 0 ? text.length() : lineBreak + 1) - start));
        }
        return folds;
    }

    @Override
    protected void show(Set<Position> folds) {
        if (!(viewer() instanceof ProjectionViewer projection) || !projection.isProjectionMode()) {
            return;
        }
        ProjectionAnnotationModel model = projection.getProjectionAnnotationModel();
        List<Annotation> gone = new ArrayList<>();
        model.getAnnotationIterator().forEachRemaining(fold -> {
            if (!folds.remove(model.getPosition(fold))) {
                gone.add(fold);
            }
        });
        Map<Annotation, Position> added = new HashMap<>();
        folds.forEach(position -> added.put(new ProjectionAnnotation(), position));
        if (!gone.isEmpty() || !added.isEmpty()) {
            model.modifyAnnotations(gone.toArray(Annotation[]::new), added, null);
        }
    }
}
