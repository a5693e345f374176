package dev.surmise.ui.tests.diagram;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.diagram.Box;
import dev.surmise.diagram.Change;
import dev.surmise.diagram.Dot;
import dev.surmise.diagram.Element;
import dev.surmise.diagram.Graph;
import dev.surmise.diagram.Ink;
import dev.surmise.diagram.Point;
import dev.surmise.diagram.Scene;
import dev.surmise.diagram.Svg;
import dev.surmise.diagram.timed.TimedGraphs;
import dev.surmise.diagram.timed.UppaalExport;
import dev.surmise.lang.Specifications;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.diagram.Diagrams;
import dev.surmise.ui.diagram.Exhibit;
import dev.surmise.ui.diagram.internal.DiagramView;
import dev.surmise.ui.diagram.internal.Export;
import dev.surmise.ui.diagram.internal.Palette;
import dev.surmise.ui.diagram.internal.Viewport;
import dev.surmise.ui.tests.Workbench;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class DiagramViewTest extends Workbench {
    private static final String TEXT = """
            automaton Lamp {
              inputs press
              outputs on, off
              clocks c
              initial location Off { press? / on! reset c -> On }
              location On {
                press? reset c -> On
                off! when c >= 10s -> Off
              }
              scenario "works" { press? on! wait 10s off! }
              scenario "too early" { press? on! wait 4s off! }
            }
            automaton Door {
              inputs push
              initial location Shut { push? -> Shut }
            }
            """;

    private ITextEditor editor;
    private DiagramView view;

    @AfterEach
    void closeTheView() {
        page.hideView(view);
    }

    @Test
    void opensRightOfTheEditorAndFollowsTheCaretToAnotherAutomaton() throws Exception {
        showLamp();
        assertSame(editor, page.getActivePart());
        Control text = editor.getAdapter(Control.class);
        await(
                "the view to be right of the editor",
                () -> view.canvas().control().toDisplay(0, 0).x >= text.toDisplay(text.getSize().x, 0).x);

        editor.selectAndReveal(TEXT.indexOf("push? ->"), 0);
        awaitDescription("Shut to Shut: push?");
        page.closeAllEditors(false);
        awaitDescription("Open a .surmise file to see its automaton here.");
    }

    @Test
    void redrawsWhileTypingAndKeepsThePictureOfBrokenText() throws Exception {
        showLamp();
        replace("location On {", "location Dim {} location On {");
        await("the new location", () -> scene().graph().nodes().size() == 3);
        Scene good = scene();

        replace("-> Off", "->");
        await("the note", () -> view.getContentDescription().contains("errors"));
        assertSame(good, scene());

        replace("10s ->", "10s -> Dim");
        await("the new target", () -> scene().graph().describe(Element.link(2)).startsWith("On to Dim"));
        assertEquals("Lamp", view.getContentDescription());
    }

    @Test
    void selectsTextWithMouseAndKeyboard() throws Exception {
        showLamp();
        Point middle = view.canvas()
                .viewport()
                .toScreen(scene().boxOf(Element.link(2)).orElseThrow().centre());
        send(SWT.MouseDown, middle, 1);
        send(SWT.MouseUp, middle, 1);
        assertEquals("off! when c >= 10s -> Off", selectedText());

        press(SWT.ARROW_RIGHT);
        assertTrue(selectedText().startsWith("initial location Off"), selectedText());
        press(SWT.ARROW_DOWN);
        assertEquals("press? / on! reset c -> On", selectedText());
    }

    @Test
    void zoomsAboutThePointerAndFitsAgain() throws Exception {
        showLamp();
        Viewport viewport = view.canvas().viewport();
        double fitted = viewport.scale();
        Point place = scene().bubbles().get(1).box().centre();
        Point pointer = viewport.toScreen(place);
        send(SWT.MouseVerticalWheel, pointer, 3);
        assertTrue(viewport.scale() > fitted);
        assertEquals(0, viewport.toScreen(place).distance(pointer), 1);

        run("dev.surmise.ui.diagram.fit", Map.of());
        assertEquals(fitted, viewport.scale());
    }

    @Test
    void stepsThroughAScenarioUpToItsFailure() throws Exception {
        showLamp();
        run("dev.surmise.ui.stepScenario", Map.of("automaton", "Lamp", "scenario", "too early"));
        await("the bar", () -> view.steps().status().startsWith("In Off, c = 0"));
        assertTrue(view.steps().status().contains("Step 4 fails."), view.steps().status());

        IntStream.range(0, 3).forEach(step -> press(' '));
        assertTrue(
                view.steps().status().startsWith("In On, c = 4s\nPath: Off \u2192 On"),
                view.steps().status());
        assertEquals(
                Set.of(Element.node(1), Element.link(0)),
                view.canvas().emphasis().current());
        assertFalse(view.canvas().emphasis().failed());
        run("dev.surmise.ui.diagram.nextStep", Map.of());
        assertTrue(view.canvas().emphasis().failed());

        replace(">= 10s", ">= 4s");
        await("the mended run", () -> !view.steps().status().contains("fails"));
        assertTrue(
                view.steps().status().startsWith("In Off, c = 4s"), view.steps().status());
    }

    @Test
    void showsTheLastOfManyExhibitsUntilTheCaretMoves() throws Exception {
        showLamp();
        TimedAutomaton before = lamp(TEXT);
        for (int round = 1; round <= 20; round++) {
            TimedAutomaton after = lamp(TEXT.replace(">= 10s", ">= " + round + "s"));
            Diagrams.show(page, new Exhibit("Round " + round, after, Optional.of(before), Optional.empty()));
        }
        await("the last round", () -> view.getContentDescription().equals("Round 20"));
        assertEquals(Change.CHANGED, scene().graph().links().get(2).change());
        assertSame(editor, page.getActivePart());

        editor.selectAndReveal(TEXT.indexOf("location On"), 0);
        awaitDescription("On");
        assertEquals("Lamp", view.getContentDescription());
    }

    @Test
    void saysThatALayoutHasFailedAndGoesOnWithTheNext() throws Exception {
        showLamp();
        Diagrams.show(page, new Exhibit("Nothing", null, Optional.empty(), Optional.empty()));
        await("the message", () -> view.canvas().description().startsWith("Laying out the diagram failed"));
        assertEquals(1, takeErrors().size());

        editor.selectAndReveal(TEXT.indexOf("location On"), 0);
        awaitDescription("On");
    }

    @Test
    void exportsEachFormat() throws Exception {
        showLamp();
        Path folder = project.getLocation().toPath();
        for (String name : List.of("a.svg", "a.dot", "a.png", "a.xml")) {
            Export.write(scene(), Optional.of(lamp(TEXT)), folder.resolve(name));
        }
        Graph graph = TimedGraphs.of(lamp(TEXT));
        assertEquals(Svg.of(Scene.of(graph, Cancellation.NEVER)), Files.readString(folder.resolve("a.svg")));
        assertEquals(Dot.of(graph), Files.readString(folder.resolve("a.dot")));
        assertEquals(UppaalExport.of(lamp(TEXT)), Files.readString(folder.resolve("a.xml")));
        var png = new ImageData(folder.resolve("a.png").toString());
        Box box = scene().bubbles().get(0).box();
        int inside =
                png.getPixel((int) (2 * box.x() + 12), (int) (2 * box.centre().y()));
        assertEquals(Palette.light(Ink.LOCATION).getRGB(), png.palette.getRGB(inside));
    }

    @Test
    void exportsEachLocationOfALargePicture() throws Exception {
        String chain = IntStream.range(0, 25)
                .mapToObj(it -> "location L" + it + " { go? -> L" + (it + 1) % 25 + " }\n")
                .collect(Collectors.joining());
        Scene scene =
                Scene.of(TimedGraphs.of(lamp("automaton Ring { inputs go initial " + chain + "}")), Cancellation.NEVER);
        Path file = project.getLocation().toPath().resolve("a.png");
        Export.write(scene, Optional.empty(), file);

        var png = new ImageData(file.toString());
        assertTrue(png.width * png.height > 1_000_000, "It is painted in several strips");
        for (var bubble : scene.bubbles()) {
            int inside = png.getPixel((int) (2 * bubble.box().x() + 12), (int)
                    (2 * bubble.box().centre().y()));
            assertEquals(Palette.light(Ink.LOCATION).getRGB(), png.palette.getRGB(inside));
        }
    }

    @Test
    void hasTheColoursOfExportedFilesInTheLightTheme() throws Exception {
        showLamp();
        for (Ink ink : Ink.values()) {
            assertEquals(Palette.light(ink), Palette.themed(ink), ink.name());
        }
    }

    private void showLamp() throws Exception {
        editor = open(file("Lamp.surmise", TEXT));
        run("dev.surmise.ui.showDiagram", Map.of());
        view = (DiagramView) page.findView(Diagrams.VIEW_ID);
        awaitDescription("Diagram of Lamp");
        await(
                "room for the diagram",
                () -> view.canvas().control().getSize().y > 100
                        && !Display.getCurrent().readAndDispatch());
    }

    private void awaitDescription(String description) {
        await(description, () -> view.canvas().description().equals(description));
    }

    private Scene scene() {
        return view.canvas().scene().orElseThrow();
    }

    private String selectedText() {
        return ((ITextSelection) editor.getSelectionProvider().getSelection()).getText();
    }

    private void replace(String old, String fresh) throws BadLocationException {
        IDocument document = SpecEditors.document(editor);
        document.replace(document.get().indexOf(old), old.length(), fresh);
    }

    private void send(int type, Point at, int buttonOrLines) {
        var event = new Event();
        event.x = (int) Math.round(at.x());
        event.y = (int) Math.round(at.y());
        event.button = buttonOrLines;
        event.count = buttonOrLines;
        view.canvas().control().notifyListeners(type, event);
    }

    private void press(int key) {
        var event = new Event();
        event.keyCode = key;
        event.character = key < SWT.KEYCODE_BIT ? (char) key : 0;
        view.canvas().control().notifyListeners(SWT.KeyDown, event);
    }

    private static TimedAutomaton lamp(String text) throws BadInputException {
        return Specifications.parse(text).automata().get(0).automaton().orElseThrow();
    }
}
