package dev.surmise.ui.check;

import dev.surmise.lang.checking.Pasting;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.editor.text.Changes;
import java.util.List;
import org.eclipse.core.resources.IMarker;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolutionGenerator2;
import org.eclipse.ui.texteditor.ITextEditor;

/** The quick fix on a failure. It opens the file, and leaves saving to the user. */
public final class PasteScenario implements IMarkerResolutionGenerator2, IMarkerResolution {
    @Override
    public boolean hasResolutions(IMarker marker) {
        return !marker.getAttribute(FailureMarkers.SCENARIO, "").isEmpty();
    }

    @Override
    public IMarkerResolution[] getResolutions(IMarker marker) {
        return hasResolutions(marker) ? new IMarkerResolution[] {this} : new IMarkerResolution[0];
    }

    @Override
    public String getLabel() {
        return "Add the failing test as a scenario";
    }

    @Override
    public void run(IMarker marker) {
        SpecEditors.open(marker).ifPresent(editor -> paste(marker, editor));
    }

    private static void paste(IMarker marker, ITextEditor editor) {
        Pasting.scenario(
                        SpecEditors.document(editor).get(),
                        marker.getAttribute(FailureMarkers.BLOCK, ""),
                        marker.getAttribute(FailureMarkers.SCENARIO_NAME, ""),
                        marker.getAttribute(FailureMarkers.SCENARIO, ""))
                .ifPresentOrElse(
                        edit -> {
                            Changes.apply(editor, List.of(edit));
                            editor.selectAndReveal(
                                    edit.span().offset()
                                            + edit.text().stripTrailing().length(),
                                    0);
                        },
                        () -> editor.getEditorSite()
                                .getActionBars()
                                .getStatusLineManager()
                                .setErrorMessage("The block has this scenario already, or is gone."));
    }
}
