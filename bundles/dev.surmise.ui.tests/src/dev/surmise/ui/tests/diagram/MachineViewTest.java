package dev.surmise.ui.tests.diagram;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.surmise.diagram.Graph;
import dev.surmise.lang.editing.SpecText;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.diagram.Diagrams;
import dev.surmise.ui.diagram.internal.DiagramView;
import dev.surmise.ui.tests.Workbench;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MachineViewTest extends Workbench {
    private static final String TEXT = """
            automaton Lamp {
              inputs press
              initial location Off { press? -> Off }
            }

            automaton File {
              inputs open, read, close, fail

              initial accepting location Closed { open? -> Open seen 40 }
              location Open {
                fail?  -> Broken seen 2
                read?  -> Open   seen 900
                close? -> Closed seen 38
              }
              accepting location Broken {}
            }
            """;

    private ITextEditor editor;
    private DiagramView view;

    @AfterEach
    void closeTheView() {
        page.hideView(view);
    }

    @Test
    void theSliderHidesRareEdgesAndSaysHowMany() throws Exception {
        showFile();
        assertEquals("All edges are shown.", view.rareEdges().status());

        slideTo(1);
        await("the smaller picture", () -> graph().links().size() == 3);
        assertEquals(
                "Hidden: 1 of 4 edges, seen fewer than 38 times, and 1 of 3 locations.",
                view.rareEdges().status());

        editor.selectAndReveal(TEXT.indexOf("close? ->"), 0);
        awaitDescription("Open to Closed: close \u00D738");
        var key = new Event();
        key.keyCode = SWT.ARROW_RIGHT;
        view.canvas().control().notifyListeners(SWT.KeyDown, key);
        assertEquals(
                "initial accepting location Closed { open? -> Open seen 40 }",
                ((ITextSelection) editor.getSelectionProvider().getSelection()).getText());

        editor.selectAndReveal(TEXT.indexOf("press? ->"), 0);
        awaitDescription("Off to Off: press?");
        assertEquals("", view.rareEdges().status());
    }

    @Test
    void keepsThePictureOfBrokenTextAndFollowsTheMendedOne() throws Exception {
        showFile();
        IDocument document = SpecEditors.document(editor);
        int count = TEXT.indexOf("900");
        editor.selectAndReveal(count, 0);
        document.replace(count, 3, "");
        await("the note", () -> view.getContentDescription().contains("errors"));
        assertEquals(900, graph().links().get(0).traffic());

        document.replace(count, 0, "77");
        await("the new count", () -> graph().links().get(0).traffic() == 77);
        assertEquals("File", view.getContentDescription());
    }

    @Test
    void showsTheLastOfManyVersionsWithoutTheEdgesThatTheUserHid() throws Exception {
        showFile();
        slideTo(1);
        for (int count = 1; count <= 30; count++) {
            Diagrams.show(page, machine(TEXT.replace("seen 38", "seen " + count)), "inferring");
        }
        await(
                "the last version",
                () -> view.shownMachine().equals(Optional.of(machine(TEXT.replace("seen 38", "seen 30")))));
        assertEquals("File (inferring)", view.getContentDescription());
        assertEquals(2, graph().links().size());

        Diagrams.show(page, machine(TEXT.replace("File", "Other")), "");
        awaitDescription("Diagram of Other");
        assertEquals(4, graph().links().size());
    }

    private void showFile() throws Exception {
        editor = open(file("File.surmise", TEXT));
        run("dev.surmise.ui.showDiagram", Map.of("automaton", "File"));
        view = (DiagramView) page.findView(Diagrams.VIEW_ID);
        awaitDescription("Diagram of File");
    }

    private void slideTo(int place) {
        view.rareEdges().slider().setSelection(place);
        view.rareEdges().slider().notifyListeners(SWT.Selection, new Event());
    }

    private void awaitDescription(String description) {
        await(description, () -> view.canvas().description().equals(description));
    }

    private Graph graph() {
        return view.canvas().scene().orElseThrow().graph();
    }

    private static NamedMachine machine(String text) {
        return SpecText.of(text).machines().get(0).named();
    }
}
