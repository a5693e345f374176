package dev.surmise.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.surmise.ui.learning.run.LearningRun;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.ui.IPackagesViewPart;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.IConsoleConstants;
import org.eclipse.ui.console.TextConsole;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Opens real context menus, and reads Surmise's submenu. */
class SubmenuTest extends Workbench {
    private static final String HISTORY = "Compare Behaviour with History";

    @AfterEach
    void closeTheViews() {
        Stream.of(
                        JavaUI.ID_PACKAGES,
                        IConsoleConstants.ID_CONSOLE_VIEW,
                        "dev.surmise.ui.learning.view",
                        "dev.surmise.ui.diagram.view")
                .map(page::findView)
                .forEach(page::hideView);
    }

    @Test
    void noJobAddsToAnotherContextMenu() {
        Set<String> others = Stream.of(
                        Platform.getExtensionRegistry().getConfigurationElementsFor("org.eclipse.ui.menus"))
                .filter(it -> it.getContributor().getName().startsWith("dev.surmise."))
                .map(it -> it.getContributor().getName() + " "
                        + it.getAttribute("locationURI").split("\\?")[0])
                .filter(it -> it.contains(" popup:") && !it.endsWith(":dev.surmise.ui.menu"))
                .collect(Collectors.toSet());
        // The editor's own entries, such as Rename and Format, are where they are in any editor.
        assertEquals(
                Set.of(
                        "dev.surmise.ui popup:org.eclipse.ui.popup.any",
                        "dev.surmise.ui.editor popup:#TextEditorContext"),
                others);
    }

    @Test
    void offersInAnExplorerWhatAppliesToTheSelection() throws CoreException {
        IFile java = file("src/shop/Cart.java", "package shop; public class Cart {}");
        IFile spec = file("A.surmise", "");

        assertOffers(
                inExplorer(JavaCore.create(java)),
                "New Surmise Adapter",
                "Generate Tests",
                "Infer Contracts",
                "Infer State Machine");
        assertOffers(inExplorer(JavaCore.create(project)));
        assertOffers(inExplorer(JavaCore.create(java.getParent())), "Generate Tests");
        assertOffers(inExplorer(spec), "Learn", "Check", "Check Traces", HISTORY);
        assertOffers(inExplorer(file("pom.xml", "<project/>")));
        assertOffers(inExplorer(spec, file("B.surmise", "")), "Compare Behaviour with Each Other");
        assertOffers(inExplorer(file("a.csv", "")), "Learn from Log", "Infer State Machine");
        assertOffers(inExplorer(file("a.log", "")), "Infer State Machine");
        assertOffers(inExplorer(file("a.run", "")), "Resume Run");
        assertOffers(inExplorer(file("model.xml", "<nta/>")), "Import UPPAAL Template");
        assertOffers(inExplorer(spec, JavaCore.create(java)));
    }

    @Test
    void offersInAnEditorWhatAppliesToItsFile() throws CoreException {
        assertOffers(
                inEditor(file("src/Cart.java", "public class Cart {}")),
                "New Surmise Adapter",
                "Generate Tests",
                "Infer Contracts",
                "Infer State Machine",
                "Repair Regular Expression");
        assertOffers(
                inEditor(file("A.surmise", "")),
                "Learn",
                "Check",
                "Check Traces",
                "Repair Regular Expression",
                "Show Diagram",
                "Step Through Scenario",
                "Debug Scenario",
                HISTORY);
        // The open specification has no say in the explorer's menu.
        assertOffers(inExplorer(JavaCore.create(project)));
        assertOffers(inEditor(file("a.properties", "")));
    }

    @Test
    void learnsAndChecksTheSelectedFileRatherThanTheOpenOne() throws CoreException {
        addApi();
        file("src/Lamp.java", "public class Lamp { @dev.surmise.api.Input public String press() { return \"on\"; } }");
        IFile spec = file("Lamp.surmise", """
                automaton Lamp {
                  system Lamp
                  inputs press
                  outputs on
                  initial location Start { press? / on! -> Start }
                }
                """);
        open(file("Other.surmise", ""));

        choose(inExplorer(spec), "Check");
        await(
                "the check",
                () -> Stream.of(ConsolePlugin.getDefault().getConsoleManager().getConsoles())
                        .anyMatch(it -> it instanceof TextConsole console
                                && console.getName().equals("Surmise Check")
                                && console.getDocument().get().contains("Lamp")));
        await("the check's end", () -> Job.getJobManager().find("dev.surmise.ui.check.launch").length == 0);

        choose(inExplorer(spec), "Learn");
        await(
                "the run",
                () -> LearningRun.current()
                        .filter(run -> run.subject().file().equals(spec) && !run.isActive())
                        .isPresent());
        await("the run's end", () -> Job.getJobManager().find(LearningRun.class).length == 0);
    }

    private static void choose(Optional<Menu> submenu, String entry) {
        items(submenu)
                .filter(item -> label(item).equals(entry))
                .findFirst()
                .orElseThrow()
                .notifyListeners(SWT.Selection, new Event());
    }

    private Optional<Menu> inExplorer(Object... selected) throws CoreException {
        TreeViewer tree = ((IPackagesViewPart) page.showView(JavaUI.ID_PACKAGES)).getTreeViewer();
        await("the selection", () -> {
            tree.setSelection(new StructuredSelection(selected), true);
            return Set.of(tree.getStructuredSelection().toArray()).equals(Set.of(selected));
        });
        return submenu(tree.getControl().getMenu());
    }

    private Optional<Menu> inEditor(IFile file) throws CoreException {
        return submenu(open(file).getAdapter(ITextViewer.class).getTextWidget().getMenu());
    }

    private static Optional<Menu> submenu(Menu popup) {
        // A menu takes its old entries out in a runnable after it is hidden.
        popup.notifyListeners(SWT.Hide, new Event());
        boolean[] done = {false};
        Display.getCurrent().asyncExec(() -> done[0] = true);
        await("the menu's clean-up", () -> done[0]);
        popup.notifyListeners(SWT.Show, new Event());
        List<MenuItem> found = Stream.of(popup.getItems())
                .filter(item -> label(item).equals("Surmise"))
                .toList();
        assertFalse(found.size() > 1, "There are several submenus");
        found.forEach(item -> item.getMenu().notifyListeners(SWT.Show, new Event()));
        return found.stream().findFirst().map(MenuItem::getMenu);
    }

    /** With no entries, there must be no submenu. */
    private static void assertOffers(Optional<Menu> submenu, String... entries) {
        assertEquals(
                Stream.of(entries).sorted().toList(),
                items(submenu).map(SubmenuTest::label).sorted().toList());
        assertEquals(entries.length > 0, submenu.isPresent());
    }

    private static Stream<MenuItem> items(Optional<Menu> submenu) {
        return submenu.stream().flatMap(menu -> Stream.of(menu.getItems()));
    }

    private static String label(MenuItem item) {
        return item.getText().replaceAll("&|…|\\.\\.\\.|\t.*", "");
    }
}
