package dev.surmise.ui.tests.contracts;

import static dev.surmise.ui.tests.contracts.Given.clauses;
import static dev.surmise.ui.tests.contracts.Given.contracts;
import static dev.surmise.ui.tests.contracts.Given.method;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.surmise.contracts.Contracts;
import dev.surmise.ui.Builds;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.contracts.change.InsertJml;
import dev.surmise.ui.report.Snapshot;
import dev.surmise.ui.tests.Workbench;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jface.text.IDocument;
import org.eclipse.ltk.core.refactoring.CheckConditionsOperation;
import org.eclipse.ltk.core.refactoring.PerformRefactoringOperation;
import org.eclipse.ltk.core.refactoring.RefactoringStatusEntry;
import org.junit.jupiter.api.Test;

class InsertJmlTest extends Workbench {
    @Test
    void followsTheLayoutOfTheFileAndRepeatsNothing() throws Exception {
        // The lines with a plus are the ones to be inserted.
        String marked = """
                package shop;
                class Bag<E extends Number> {
                \tE[] items;
                \tint size; // counts them
                +
                +\t//@ invariant size >= 0;
                +
                \t/** Adds. */
                \t/*@ ensures size
                \t  @     > 0; @*/
                \t// mine
                +\t//@ assignable size;
                \t@Deprecated
                \tvoid add(E item) {
                \t\t//@ loop_invariant size >= 0;
                \t}

                +\t//@ ensures size > 0;
                \tvoid add(int[] counts, java.util.Map.Entry<E, E>... rest) {}

                +\t//@ ensures size == 0;
                \tBag() {}
                }
                """.replace("\n", "\r\n");
        IFile file = file("src/shop/Bag.java", marked.replaceAll("(?m)^\\+.*\r\n", ""));
        Contracts contracts = contracts(
                "shop.Bag",
                clauses("invariant size >= 0;"),
                method("shop.Bag", "<init>", "()V", clauses("ensures size == 0;")),
                method("shop.Bag", "add", "(Ljava/lang/Number;)V", clauses("ensures size > 0;", "assignable size;")),
                method("shop.Bag", "add", "([I[Ljava/util/Map$Entry;)V", clauses("ensures size > 0;")));
        Snapshot sources = Snapshot.of(type(contracts));

        assertEquals(List.of(), insert(contracts, sources));
        assertEquals(marked.replaceAll("(?m)^\\+", ""), file.readString());
        assertEquals(List.of("The ticked clauses are in Bag.java already."), insert(contracts, sources));
        assertEquals(List.of(), insert(contracts("shop.Bag", clauses("invariant size < 9;")), sources));
        assertEquals(
                marked.replaceAll("(?m)^\\+", "")
                        .replace("@ invariant size >= 0;", "@ invariant size >= 0;\r\n\t//@ invariant size < 9;"),
                file.readString());
    }

    @Test
    void leavesCodeAndClausesApartInACrowdedClass() throws Exception {
        IFile file = file("src/Outer.java", "class Outer { static class Inner { int n; Inner(int k) {} } }");
        Contracts contracts = contracts(
                "Outer$Inner",
                clauses("invariant \\unique(n);", "invariant n != '\\u000a' oops;"),
                method("Outer$Inner", "<init>", "(I)V", clauses("ensures n == 0;")));

        assertEquals(List.of(), insert(contracts, Snapshot.of(type(contracts))));
        assertEquals(
                List.of(
                        "class Outer { static class Inner { int n;",
                        "//@ invariant \\u005cunique(n);",
                        "//@ invariant n != '\\u005cu000a' oops;",
                        "//@ ensures n == 0;",
                        "Inner(int k) {} } }"),
                file.readString()
                        .lines()
                        .map(String::strip)
                        .filter(it -> !it.isEmpty())
                        .toList());
        Builds.build(project, new NullProgressMonitor());
        assertFalse(Builds.hasErrors(project));
    }

    @Test
    void findsMethodsInTheEditedTextAndNamesThoseWithoutAPlace() throws Exception {
        IFile file = file("src/Box.java", "class Box {\n  void open() {}\n  void close() {}\n}\n");
        Contracts contracts = contracts(
                "Box",
                clauses("invariant true;"),
                method("Box", "open", "()V", clauses("ensures 1;")),
                method("Box", "close", "()V", clauses("ensures 2;")),
                method("Base", "clear", "()V", clauses("ensures 3;")));
        Snapshot sources = Snapshot.of(type(contracts));
        IDocument document = SpecEditors.document(open(file));
        document.set("class Box {\n  void close() {\n  void open(int times) {}\n}\n");
        assertEquals(List.of("Box.java has syntax errors. Mend them first."), insert(contracts, sources));
        document.set("class Box {\n  void close() {}\n  void open(int times) {}\n}\n");

        assertEquals(
                List.of(
                        "Box was edited after the inference began. The clauses describe the code as it was.",
                        "open() is not declared in the source, so its clauses have no place in Box.java.",
                        "clear() is inherited from Base, so its clauses have no place in Box.java."),
                insert(contracts, sources));
        assertEquals(
                "class Box {\n  //@ invariant true;\n\n  //@ ensures 2;\n  void close() {}\n  void open(int times) {}\n}\n",
                document.get());
    }

    @Test
    void statesWhatAnImplicitConstructorEnsuresAsInitially() throws Exception {
        IFile file = file("src/Box.java", "class Box {\n  int n;\n}\n");
        Contracts contracts = contracts(
                "Box",
                clauses("invariant n >= 0;"),
                method("Box", "<init>", "()V", clauses("ensures n == 0;", "signals_only \\nothing;")));
        Snapshot sources = Snapshot.of(type(contracts));
        assertEquals(List.of(), insert(contracts, sources));
        assertEquals(
                "class Box {\n  int n;\n\n  //@ invariant n >= 0;\n  //@ initially n == 0;\n}\n", file.readString());
        assertEquals(List.of("The ticked clauses are in Box.java already."), insert(contracts, sources));
    }

    @Test
    void refusesAClassOfTheJdk() throws Exception {
        assertEquals(
                List.of("BitSet has no source in the workspace, so its contracts can only be added as tests."),
                insert(contracts("java.util.BitSet", clauses("invariant true;")), Snapshot.NONE));
    }

    private IType type(Contracts contracts) throws CoreException {
        return JavaCore.create(project).findType(contracts.className().replace('$', '.'));
    }

    /** Gives what the user is told. */
    private List<String> insert(Contracts contracts, Snapshot sources) throws CoreException {
        var operation = new PerformRefactoringOperation(
                new InsertJml(type(contracts), contracts, sources), CheckConditionsOperation.ALL_CONDITIONS);
        operation.run(null);
        return Stream.of(operation.getConditionStatus().getEntries())
                .map(RefactoringStatusEntry::getMessage)
                .toList();
    }
}
