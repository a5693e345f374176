package dev.surmise.ui.editor.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.eclipse.jface.text.source.ISourceViewer;

/**
 * One kind of annotation. Editors of one file share their annotations, so each replaces all of the kind.
 *
 * @param meaning what an annotation of the kind says, apart from its place; empty for other kinds
 */
public record Annotations<T>(Function<Annotation, Optional<T>> meaning) {
    private record Look<T>(Optional<T> meaning, Position position) {}

    /** Leaves those in place that would look the same, to spare their repainting. */
    public void replace(ITextViewer viewer, Map<Annotation, Position> wanted) {
        IAnnotationModel model = viewer instanceof ISourceViewer source ? source.getAnnotationModel() : null;
        if (!(model instanceof IAnnotationModelExtension changeable)) {
            return;
        }
        Map<Look<T>, Annotation> missing = new HashMap<>();
        wanted.forEach(
                (annotation, position) -> missing.put(new Look<>(meaning.apply(annotation), position), annotation));
        List<Annotation> gone = new ArrayList<>();
        model.getAnnotationIterator().forEachRemaining(annotation -> {
            Look<T> look = new Look<>(meaning.apply(annotation), model.getPosition(annotation));
            if (look.meaning().isPresent() && missing.remove(look) == null) {
                gone.add(annotation);
            }
        });
        Map<Annotation, Position> added = new HashMap<>();
        missing.forEach((look, annotation) -> added.put(annotation, look.position()));
        if (!gone.isEmpty() || !added.isEmpty()) {
            changeable.replaceAnnotations(gone.toArray(Annotation[]::new), added);
        }
    }
}
