package dev.surmise.ui.tests.contracts;

import static dev.surmise.ui.tests.contracts.Given.clauses;
import static dev.surmise.ui.tests.contracts.Given.method;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.contracts.Breach;
import dev.surmise.contracts.Clause;
import dev.surmise.contracts.ContractFiles;
import dev.surmise.contracts.Contracts;
import dev.surmise.contracts.Fault;
import dev.surmise.contracts.Harness;
import dev.surmise.contracts.MethodContract;
import dev.surmise.contracts.TrainedNetwork;
import dev.surmise.testgen.Finding;
import dev.surmise.testgen.SourceFile;
import dev.surmise.ui.contracts.run.Report;
import dev.surmise.ui.contracts.view.ContractsView;
import dev.surmise.ui.report.RunState;
import dev.surmise.ui.report.Snapshot;
import dev.surmise.ui.testgen.request.TestFolder;
import dev.surmise.ui.tests.OpenWizard;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.junit.model.ITestElement;
import org.eclipse.jdt.junit.model.ITestRunSession;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ltk.core.refactoring.RefactoringCore;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.TreeItem;
import org.junit.jupiter.api.Test;

class ContractsViewTest extends ContractsWorkbench {
    private static final String STOCK = "shop.Stock";

    @Test
    void showsTheEvidenceAndInsertsWhatIsTicked() throws Throwable {
        IFile stock = stock();
        String before = stock.readString();
        Fault fault = new Fault(STOCK, "reserve", 13, "a condition is negated");
        show(new Contracts(
                STOCK,
                List.of(new Clause("invariant reserved <= items;", "", 1200, List.of(fault))),
                List.of(
                        method(STOCK, "add", "()V", clauses("signals_only \\nothing;")),
                        method(STOCK, "reserve", "()Z", clauses("signals_only \\nothing;")),
                        method("shop.Base", "clear", "()V", clauses("ensures items == 0;"))),
                List.of(new Breach(
                        "void discard()", List.of("invariant reserved <= items;"), List.of("stock.discard();"))),
                List.of(new TrainedNetwork("", List.of("It accepts all valid objects."))),
                Harness.NONE,
                List.of(new Finding(Finding.Kind.EXIT, "It ends the JVM.", "add", "add(int)")),
                true,
                List.of("A note.")));

        TreeItem invariant = assertShows("invariant reserved <= items;");
        assertEquals(List.of("1,200 objects", "1"), figures(invariant));
        assertShows("Breach in void discard.*");
        assertShows("stock.discard\\(\\); *");
        assertShows("Exit in add\\(int\\) +It ends the JVM.");
        assertTrue(sentences().endsWith("It accepts all valid objects.\nA note."), sentences());
        untick(assertShows("clear\\(\\) +inherited from Base, for tests only"));
        untick(assertShows("add\\(\\)").getItem(0));
        inPreview("Insert JML", () -> press("insert"), preview -> {
            assertEquals(before, stock.readString());
            preview.press("OK");
        });
        assertEquals(
                before.replace("int reserved;\n", "int reserved;\n\n    //@ invariant reserved <= items;\n")
                        .replace("    public boolean", "    //@ signals_only \\nothing;\n    public boolean"),
                stock.readString());

        click(invariant);
        doubleClick(assertShows("Line 16 in reserve +a condition is negated"));
        var selected = (ITextSelection) open(stock).getSelectionProvider().getSelection();
        assertEquals("if (reserved == items) {", selected.getText().strip());
        RefactoringCore.getUndoManager().performUndo(null, null);
        assertEquals(before, stock.readString());
    }

    @Test
    void countsFaultsOnlyWhereSomeWereOnTrial() throws Exception {
        stock();
        show(Given.contracts(
                STOCK,
                List.of(),
                new MethodContract(STOCK, "<init>", "()V", "Stock()", clauses("ensures items == 0;"), 2000, 0, 0),
                method(STOCK, "add", "()V", clauses("ensures items > 0;"))));

        TreeItem untried = assertShows("ensures items == 0;");
        assertEquals(List.of("1,200 calls", ""), figures(untried));
        assertEquals(List.of("1,200 calls", "0"), figures(assertShows("ensures items > 0;")));
        click(assertShows("add\\(\\)"));
        assertShows("These clauses catch no fault, and the invariants 3 more *");
        click(untried);
        assertFalse(shows(".* catch.*"));
    }

    @Test
    void opensTheOverloadThatAClauseBelongsTo() throws Exception {
        IFile bag = file("src/Bag.java", """
                public class Bag<E> {
                    public void remove(int index) {}
                    public void remove(E item) {}
                }""");
        show(Given.contracts(
                "Bag", List.of(), method("Bag", "remove", "(Ljava/lang/Object;)V", clauses("assignable size;"))));

        doubleClick(assertShows("assignable size;"));
        var selected = (ITextSelection) open(bag).getSelectionProvider().getSelection();
        assertEquals(bag.readString().indexOf("remove(E"), selected.getOffset());
    }

    @Test
    void runsTheTickedChecksOfAJdkClassWithItsPackageOpen() throws Throwable {
        addJUnit();
        String test = """
                class BitSetContractTest {
                    @org.junit.jupiter.api.Test
                    void holds() throws Exception {
                        BitSetContracts.check();
                    }
                }""";
        Contracts contracts = new Contracts(
                "java.util.BitSet",
                List.of(
                        new Clause(
                                "invariant open;",
                                "java.util.BitSet.class.getDeclaredField(\"words\").setAccessible(true);",
                                1,
                                List.of()),
                        new Clause("invariant wrong;", "org.junit.jupiter.api.Assertions.fail();", 1, List.of())),
                List.of(),
                List.of(),
                List.of(),
                new Harness(
                        "BitSetContracts.java",
                        List.of("class BitSetContracts { static void check() throws Exception {", "} }"),
                        List.of(new SourceFile("BitSetContractTest.java", test, 1))),
                List.of(),
                true,
                List.of());
        List<SourceFile> files = ContractFiles.of(contracts);
        file("src/" + ContractFiles.SUPPORT, files.get(files.size() - 1).text());
        show(contracts);
        untick(assertShows("invariant wrong;"));

        ITestRunSession session = junitRun(() -> inPreview("Add Generated Tests", () -> press("add"), preview -> {
            assertEquals(
                    List.of("Create src/BitSetContracts.java", "Create src/BitSetContractTest.java"),
                    changes(preview).stream().map(TreeItem::getText).toList());
            preview.press("OK");
        }));
        assertEquals(ITestElement.Result.OK, session.getTestResult(true));
    }

    private void show(Contracts contracts) throws CoreException {
        IJavaProject java = JavaCore.create(project);
        IType type = java.findType(contracts.className());
        ContractsView.presenter(page)
                .accept(new Report(
                        type,
                        new TestFolder(java, IPath.forPosix("src")),
                        RunState.FINISHED,
                        Optional.empty(),
                        Optional.of(contracts),
                        Snapshot.of(type),
                        List.of()));
        awaitEnd();
    }

    private static List<String> figures(TreeItem row) {
        return List.of(row.getText(1), row.getText(2));
    }

    private static void click(TreeItem row) {
        row.getParent().setSelection(row);
        row.getParent().notifyListeners(SWT.Selection, new Event());
    }

    private static void untick(TreeItem row) {
        row.setChecked(false);
        OpenWizard.notifyTick(row.getParent(), row);
    }
}
