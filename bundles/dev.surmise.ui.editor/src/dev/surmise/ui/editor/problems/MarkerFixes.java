package dev.surmise.ui.editor.problems;

import dev.surmise.ui.SpecEditors;
import java.util.List;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jface.text.Position;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolutionGenerator2;
import org.eclipse.ui.texteditor.AbstractMarkerAnnotationModel;

/** Quick fixes from the Problems view. They open the file, and leave saving to the user. */
public final class MarkerFixes implements IMarkerResolutionGenerator2 {
    @Override
    public boolean hasResolutions(IMarker marker) {
        return !remedies(marker).isEmpty();
    }

    @Override
    public IMarkerResolution[] getResolutions(IMarker marker) {
        return remedies(marker).stream().map(Resolution::new).toArray(IMarkerResolution[]::new);
    }

    /** In a file with unsaved changes the problem may have moved, or be gone. */
    static List<Remedy> remedies(IMarker marker) {
        String code = marker.getAttribute(Markers.CODE, "");
        ITextFileBuffer buffer = FileBuffers.getTextFileBufferManager()
                .getTextFileBuffer(marker.getResource().getFullPath(), LocationKind.IFILE);
        int offset = marker.getAttribute(IMarker.CHAR_START, 0);
        if (buffer != null
                && buffer.isDirty()
                && buffer.getAnnotationModel() instanceof AbstractMarkerAnnotationModel model) {
            Position now = model.getMarkerPosition(marker);
            if (now == null
                    || Underline.in(model).entrySet().stream()
                            .noneMatch(live -> live.getValue().offset == now.offset
                                    && live.getKey().finding().code().equals(code))) {
                return List.of();
            }
            offset = now.offset;
        }
        int start = offset;
        return marker.getAttribute(Markers.FIXES, "")
                .lines()
                .map(title -> new Remedy(code, start, title))
                .toList();
    }

    private record Resolution(Remedy remedy) implements IMarkerResolution {
        @Override
        public String getLabel() {
            return remedy.title();
        }

        @Override
        public void run(IMarker marker) {
            SpecEditors.open(marker).ifPresent(remedy::apply);
        }
    }
}
