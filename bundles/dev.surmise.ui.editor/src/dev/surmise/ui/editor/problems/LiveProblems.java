package dev.surmise.ui.editor.problems;

import dev.surmise.ui.editor.text.Annotations;
import dev.surmise.ui.editor.text.Follower;
import dev.surmise.ui.editor.text.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.core.ElementChangedEvent;
import org.eclipse.jdt.core.IElementChangedListener;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;

/** Underlines problems while the user types. */
public final class LiveProblems extends Follower<Map<Annotation, Position>> {
    private final Annotations<Finding> underlines =
            new Annotations<>(annotation -> annotation instanceof Underline underline
                    ? Optional.of(underline.finding().unplaced())
                    : Optional.empty());
    private final IElementChangedListener javaChanges = event -> refresh();

    public LiveProblems() {
        super("Checking the specification");
    }

    @Override
    public void install(ITextViewer viewer) {
        super.install(viewer);
        JavaCore.addElementChangedListener(javaChanges, ElementChangedEvent.POST_CHANGE);
    }

    @Override
    public void uninstall() {
        JavaCore.removeElementChangedListener(javaChanges);
        super.uninstall();
    }

    @Override
    protected Map<Annotation, Position> compute(Snapshot snapshot, IProgressMonitor monitor) throws CoreException {
        List<Finding> findings = Finding.in(snapshot.spec(), monitor);
        if (snapshot.file().isPresent()) {
            findings.addAll(SystemClasses.of(snapshot.spec())
                    .missingIn(snapshot.file().get().getProject(), monitor));
        }
        return findings.stream()
                .collect(Collectors.toMap(
                        Underline::new,
                        finding -> new Position(
                                finding.span().offset(), finding.span().length())));
    }

    @Override
    protected void show(Map<Annotation, Position> found) {
        underlines.replace(viewer(), found);
    }
}
