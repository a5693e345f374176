package dev.surmise.ui.tests.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.surmise.ui.SpecEditors;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.MarkerAnnotation;
import org.junit.jupiter.api.Test;

class ProblemsTest extends EditorBench {
    private static final String MISSPELT = LAMP.replace("-> Lit", "-> Lid");

    @Test
    void marksAClosedFileUntilItIsMended() throws Exception {
        IFile file = file("Lamp.surmise", "\uFEFF" + MISSPELT);
        await("the marker", () -> markers(file).size() == 1);
        IMarker marker = markers(file).get(0);
        assertEquals(6, marker.getAttribute(IMarker.LINE_NUMBER));
        assertEquals(MISSPELT.indexOf("Lid"), marker.getAttribute(IMarker.CHAR_START));
        file("Lamp.surmise", LAMP);
        await("the marker to go", () -> markers(file).isEmpty());
    }

    @Test
    void warnsWhileTheSystemClassIsMissing() throws Exception {
        IFile file = file("Lamp.surmise", "automaton Lamp { system a.Bulb resolution 1s }");
        await("the marker", () -> markers(file).size() == 1);
        use(open(file));
        await("the underline", () -> under(WARNING).equals(List.of("a.Bulb")));
        file("src/a/Bulb.java", "package a; public class Bulb {}");
        await("both to go", () -> markers(file).isEmpty() && under(WARNING).isEmpty());
    }

    @Test
    void showsASavedProblemAndItsFixOnce() throws Exception {
        edit(MISSPELT);
        await("the marker", () -> annotations().stream().anyMatch(MarkerAnnotation.class::isInstance));
        await("one underline", () -> under(ERROR).equals(List.of("Lid")));
        caret("L|id");
        press("M1+1");
        List<String> fixes = offered("Change to");
        assertEquals(fixes.stream().distinct().toList(), fixes);
        choose("Change to");
        await("the fix", () -> text().equals(LAMP));
        await("the underline to go", () -> under(ERROR).isEmpty());
    }

    @Test
    void fixesFromTheProblemsViewAfterTheTextHasMoved() throws Exception {
        IFile file = file("Lamp.surmise", MISSPELT);
        await("the marker", () -> markers(file).size() == 1);
        use(open(file));
        await("the underline", () -> !under(ERROR).isEmpty());
        SpecEditors.document(editor).replace(0, 0, "// moved\n");
        IMarker marker = markers(file).get(0);
        IDE.getMarkerHelpRegistry().getResolutions(marker)[0].run(marker);
        await("the fix", () -> text().equals("// moved\n" + LAMP));
        editor.doSave(null);
        await("the marker to go", () -> markers(file).isEmpty());
    }

    private static List<IMarker> markers(IFile file) {
        try {
            return List.of(file.findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_ZERO));
        } catch (CoreException e) {
            throw new AssertionError(e);
        }
    }
}
