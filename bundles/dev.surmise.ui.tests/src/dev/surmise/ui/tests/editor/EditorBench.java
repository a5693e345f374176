package dev.surmise.ui.tests.editor;

import static dev.surmise.ui.tests.Controls.within;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.tests.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.bindings.Binding;
import org.eclipse.jface.bindings.keys.KeySequence;
import org.eclipse.jface.bindings.keys.ParseException;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.keys.IBindingService;
import org.eclipse.ui.texteditor.ITextEditor;

/** Drives one specification editor as its user would. */
abstract class EditorBench extends Workbench {
    static final String LAMP = """
            automaton Lamp {
              inputs press
              outputs on, off
              clocks c

              initial location Dark { press? / on! reset c -> Lit }
              location Lit {
                off! when c >= 10s -> Dark
              }

              scenario "goes out" { press? on! wait 10s off! }
            }
            """;
    static final String ERROR = "org.eclipse.ui.workbench.texteditor.error";
    static final String WARNING = "org.eclipse.ui.workbench.texteditor.warning";

    ITextEditor editor;

    void edit(String text) throws CoreException {
        use(open(file("Lamp.surmise", text)));
    }

    void use(ITextEditor opened) {
        editor = opened;
        await("the editor's keys", EditorBench::hasOurKeys);
    }

    static boolean hasOurKeys() {
        return PlatformUI.getWorkbench()
                .getService(IContextService.class)
                .getActiveContextIds()
                .contains("dev.surmise.ui.editor.context");
    }

    String text() {
        return SpecEditors.document(editor).get();
    }

    ISourceViewer viewer() {
        return (ISourceViewer) editor.getAdapter(ITextViewer.class);
    }

    String selected() {
        return ((ITextSelection) editor.getSelectionProvider().getSelection()).getText();
    }

    /** Puts the caret at the bar in a piece of the text. */
    void caret(String piece) {
        int offset = text().indexOf(piece.replace("|", ""));
        assertTrue(offset >= 0, piece);
        editor.selectAndReveal(offset + piece.indexOf('|'), 0);
    }

    void type(String keys) {
        for (char key : keys.toCharArray()) {
            Event event = new Event();
            event.character = key;
            event.keyCode = key;
            viewer().getTextWidget().notifyListeners(SWT.KeyDown, event);
        }
    }

    /** Runs the command that the keys are bound to here. */
    static void press(String keys) throws ParseException, CommandException {
        Binding binding = PlatformUI.getWorkbench()
                .getService(IBindingService.class)
                .getPerfectMatch(KeySequence.getInstance(keys));
        assertNotNull(binding, keys);
        run(binding.getParameterizedCommand().getId(), Map.of());
    }

    List<Annotation> annotations() {
        List<Annotation> all = new ArrayList<>();
        viewer().getAnnotationModel().getAnnotationIterator().forEachRemaining(all::add);
        return all;
    }

    /** The pieces of text under the annotations of a type. */
    List<String> under(String type) {
        String text = text();
        return annotations().stream()
                .filter(annotation -> annotation.getType().equals(type))
                .map(viewer().getAnnotationModel()::getPosition)
                .map(at -> text.substring(at.offset, at.offset + at.length))
                .toList();
    }

    /** The widgets of a type in the popups and dialogs that show. */
    <T> Stream<T> inPopups(Class<T> type) {
        return Stream.of(editor.getSite().getShell().getShells())
                .filter(Shell::isVisible)
                .flatMap(shell -> within(shell, type));
    }

    /** Waits for a popup's list to have a line that starts so, and returns all its lines. */
    List<String> offered(String start) {
        await("the proposal " + start, () -> lines().stream().anyMatch(line -> line.startsWith(start)));
        return lines();
    }

    void choose(String start) {
        List<String> lines = offered(start);
        Table table = inPopups(Table.class).findFirst().orElseThrow();
        table.setSelection(IntStream.range(0, lines.size())
                .filter(index -> lines.get(index).startsWith(start))
                .findFirst()
                .orElseThrow());
        table.notifyListeners(SWT.DefaultSelection, new Event());
    }

    private List<String> lines() {
        return inPopups(Table.class)
                .flatMap(table -> Stream.of(table.getItems()))
                .map(TableItem::getText)
                .toList();
    }
}
