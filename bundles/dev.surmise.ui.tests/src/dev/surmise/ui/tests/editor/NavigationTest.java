package dev.surmise.ui.tests.editor;

import static dev.surmise.ui.tests.Controls.within;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.surmise.ui.SpecEditors;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.text.source.projection.ProjectionAnnotationModel;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.search.ui.NewSearchUI;
import org.eclipse.search.ui.text.AbstractTextSearchViewPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.part.PageBookView;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;

class NavigationTest extends EditorBench {
    @Test
    void opensADeclarationAndFromThereTheAdapter() throws Exception {
        addApi();
        file("src/Bulb.java", "public class Bulb { @dev.surmise.api.Input(\"press\") public void push() {} }");
        edit(LAMP.replace("  inputs", "  system Bulb\n  inputs"));
        caret("pr|ess? /");
        press("F3");
        await("the declaration", () -> SpecEditors.caret(editor) == text().indexOf("press"));
        press("F3");
        await("the method", () -> selectedInJava().equals("push"));

        page.activate(editor);
        caret("system B|ulb");
        run("org.eclipse.ui.edit.text.open.hyperlink", Map.of());
        await("the class", () -> selectedInJava().equals("Bulb"));
    }

    @Test
    void marksOccurrencesAndListsReferences() throws Exception {
        edit(LAMP);
        caret("inputs pr|ess");
        await("the marks", () -> under("org.eclipse.ui.genericeditor.text").equals(List.of("press", "press", "press")));
        press("M1+M2+G");
        await(
                "the references",
                () -> Stream.of(NewSearchUI.getQueries())
                        .anyMatch(query ->
                                query.getSearchResult().getLabel().equals("'press' - 2 references in Lamp.surmise")));
        var results =
                (AbstractTextSearchViewPage) NewSearchUI.getSearchResultView().getActivePage();
        await(
                "their lines",
                () -> within(results.getControl(), Table.class).anyMatch(table -> table.getItemCount() == 2));
        results.gotoNextMatch();
        assertEquals("press", selected());
        assertEquals('?', text().charAt(SpecEditors.caret(editor) + "press".length()));
        page.hideView(NewSearchUI.getSearchResultView());
    }

    @Test
    void outlinesAHalfTypedFileAndFollowsTheCaret() throws Exception {
        edit(LAMP.replace("-> Lit", "->"));
        PageBookView view = (PageBookView) page.showView(IPageLayout.ID_OUTLINE, null, IWorkbenchPage.VIEW_VISIBLE);
        await("the page", () -> view.getCurrentPage().getControl() instanceof Tree);
        Tree tree = (Tree) view.getCurrentPage().getControl();
        caret("off! |when");
        await(
                "the selection",
                () -> tree.getSelectionCount() == 1
                        && tree.getSelection()[0].getText().equals("Lit"));

        Event click = new Event();
        click.item = tree.getItem(0).getItem(0);
        tree.notifyListeners(SWT.Selection, click);
        assertEquals("press", selected());

        SpecEditors.document(editor).replace(text().indexOf("location Lit"), 0, "location Dim {}\n");
        await(
                "the new row",
                () -> Stream.of(tree.getItem(0).getItems())
                        .skip(4)
                        .map(TreeItem::getText)
                        .toList()
                        .equals(List.of("Dark : initial", "Dim", "Lit", "goes out")));
        page.hideView(view);
    }

    @Test
    void goesToANameFromTheQuickOutline() throws Exception {
        edit(LAMP);
        press("M1+O");
        offered("Lamp");
        inPopups(Text.class).findFirst().orElseThrow().setText("li");
        assertEquals(List.of("Lit"), offered("Lit"));
        choose("Lit");
        assertEquals(LAMP.indexOf("Lit {"), SpecEditors.caret(editor));
    }

    @Test
    void foldsALocation() throws Exception {
        edit(LAMP);
        ProjectionAnnotationModel folds = ((ProjectionViewer) viewer()).getProjectionAnnotationModel();
        await("the folds", () -> folds.getAnnotationIterator().hasNext());
        folds.getAnnotationIterator().forEachRemaining(fold -> {
            if (folds.getPosition(fold).offset > 0) {
                folds.collapse(fold);
            }
        });
        assertEquals(
                LAMP.replace("    off! when c >= 10s -> Dark\n  }\n", ""),
                viewer().getTextWidget().getText());
    }

    @Test
    void putsLinksAboveAutomataAndScenarios() throws Exception {
        edit(LAMP);
        await("the links", () -> under("org.eclipse.jface.text.source.inlined").size() == 2);
        StyledText widget = viewer().getTextWidget();
        await("room for them", () -> widget.getLineVerticalIndent(0) > 0);

        List<String> calls = new ArrayList<>();
        editor.getSite()
                .getService(IHandlerService.class)
                .activateHandler("dev.surmise.ui.stepScenario", new AbstractHandler() {
                    @Override
                    public Object execute(ExecutionEvent event) {
                        calls.add(event.getParameter("automaton") + ": " + event.getParameter("scenario"));
                        return null;
                    }
                });
        int scenario = LAMP.indexOf("scenario");
        await("room above the scenario", () -> widget.getLineVerticalIndent(widget.getLineAtOffset(scenario)) > 0);
        await("the link to answer a click", () -> {
            Event click = new Event();
            click.button = 1;
            click.x = widget.getLocationAtOffset(scenario).x + 5;
            click.y = widget.getLinePixel(widget.getLineAtOffset(scenario)) + 5;
            widget.notifyListeners(SWT.MouseMove, click);
            widget.notifyListeners(SWT.MouseUp, click);
            return !calls.isEmpty();
        });
        assertEquals(List.of("Lamp: goes out"), calls);
    }

    private String selectedInJava() {
        return page.getActiveEditor() instanceof ITextEditor java && java != editor
                ? ((ITextSelection) java.getSelectionProvider().getSelection()).getText()
                : "";
    }
}
