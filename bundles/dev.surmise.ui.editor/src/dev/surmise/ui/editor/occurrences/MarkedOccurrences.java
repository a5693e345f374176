package dev.surmise.ui.editor.occurrences;

import dev.surmise.lang.editing.Occurrence;
import dev.surmise.lang.editing.Span;
import dev.surmise.ui.editor.text.Annotations;
import dev.surmise.ui.editor.text.Follower;
import dev.surmise.ui.editor.text.Snapshot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;

/** Marks every use of the name at the caret, while the Generic Editor's toggle is on. */
public final class MarkedOccurrences extends Follower<List<Occurrence>> {
    private static final String TYPE = "org.eclipse.ui.genericeditor.text";
    private static final String TOGGLE = "org.eclipse.ui.genericeditor.togglehighlight";

    private final IEclipsePreferences preferences = InstanceScope.INSTANCE.getNode("org.eclipse.ui.genericeditor");
    private final IEclipsePreferences.IPreferenceChangeListener toggled = event -> refresh();
    private final Annotations<String> marks = new Annotations<>(
            annotation -> Optional.ofNullable(annotation.getType()).filter(TYPE::equals));

    public MarkedOccurrences() {
        super("Marking occurrences");
    }

    @Override
    public void install(ITextViewer viewer) {
        super.install(viewer);
        viewer.getTextWidget().addCaretListener(event -> refresh());
        preferences.addPreferenceChangeListener(toggled);
    }

    @Override
    public void uninstall() {
        preferences.removePreferenceChangeListener(toggled);
        super.uninstall();
    }

    @Override
    protected List<Occurrence> compute(Snapshot snapshot, IProgressMonitor monitor) {
        return preferences.getBoolean(TOGGLE, true) ? snapshot.spec().occurrences(snapshot.caret()) : List.of();
    }

    @Override
    protected void show(List<Occurrence> occurrences) {
        Map<Annotation, Position> wanted = new HashMap<>();
        for (Occurrence occurrence : occurrences) {
            Span span = occurrence.span();
            wanted.put(new Annotation(TYPE, false, ""), new Position(span.offset(), span.length()));
        }
        marks.replace(viewer(), wanted);
    }
}
