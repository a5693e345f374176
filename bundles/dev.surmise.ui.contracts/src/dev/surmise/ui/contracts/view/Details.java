package dev.surmise.ui.contracts.view;

import static dev.surmise.core.Words.count;

import dev.surmise.contracts.Breach;
import dev.surmise.contracts.Fault;
import dev.surmise.contracts.MethodContract;
import dev.surmise.contracts.report.ContractReport;
import dev.surmise.testgen.Finding;
import dev.surmise.testgen.report.TestReport;
import dev.surmise.ui.Failures;
import dev.surmise.ui.contracts.request.Descriptors;
import dev.surmise.ui.contracts.run.Report;
import dev.surmise.ui.report.Place;
import dev.surmise.ui.report.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.Signature;
import org.eclipse.jdt.ui.JavaUI;

/** What stands beside the clauses. */
record Details(Report report) {
    /** The faults of the selected row, and then the breaches and the findings. */
    List<Row> rows(Optional<Node> selected) {
        List<Row> rows = new ArrayList<>();
        selected.filter(it -> it.tried).ifPresent(it -> rows.add(faults(it)));
        report.contracts().ifPresent(contracts -> {
            contracts.breaches().forEach(it -> rows.add(breach(it)));
            contracts.findings().forEach(it -> rows.add(finding(it)));
        });
        return rows;
    }

    /** Remarks of the run, the network's report, and the engine's notes. */
    List<String> notes() {
        List<String> notes = new ArrayList<>(report.remarks());
        report.contracts().ifPresent(contracts -> {
            contracts.networks().forEach(it -> notes.addAll(it.report()));
            notes.addAll(ContractReport.notes(contracts));
        });
        return notes;
    }

    /** The row's method, or else the class. */
    Place place(Node node) {
        return node.method.map(this::place).orElse(Place.of(report.type(), "", 0));
    }

    private Row faults(Node node) {
        List<Fault> faults = node.clauses().stream()
                .flatMap(it -> it.faults().stream())
                .distinct()
                .sorted(Comparator.comparing(Fault::className).thenComparing(Fault::line))
                .toList();
        String text = (node.clause.isPresent() ? "This clause catches " : "These clauses catch ")
                + (faults.isEmpty() ? "no fault" : count(faults.size(), "fault", "faults"));
        // A method's figure also counts what only the invariants catch.
        int more = node.method
                .filter(it -> node.clause.isEmpty())
                .map(it -> it.faultsCaught() - faults.size())
                .orElse(0);
        List<Row> rows = faults.stream().map(this::fault).toList();
        return new Row(
                "faults",
                Row.NOTE,
                more > 0 ? text + ", and the invariants " + more + " more" : text,
                "",
                Optional.empty(),
                () -> rows);
    }

    private Row fault(Fault fault) {
        String owner = Signature.getSimpleName(fault.className());
        String method = fault.method().equals("<init>")
                ? "new " + owner
                : (fault.className().equals(report.type().getFullyQualifiedName()) ? "" : owner + ".") + fault.method();
        int line = lineNow(fault);
        return Row.leaf(
                fault.toString(),
                Row.LINE,
                line == 0 ? method : "Line " + line + " in " + method,
                fault.change(),
                () -> place(fault.className(), fault.method(), lineNow(fault)).open());
    }

    private Row breach(Breach breach) {
        List<String> lines = ContractReport.breach(breach);
        String head = breach.method().substring(0, breach.method().indexOf('(')).strip();
        Place place = Place.of(report.type(), head.substring(head.lastIndexOf(' ') + 1), 0);
        List<Row> calls = IntStream.range(1, lines.size())
                .mapToObj(index -> Row.leaf(breach + " " + index, Optional.empty(), lines.get(index), "", place))
                .toList();
        return new Row(breach.toString(), Row.ERROR, lines.get(0), "", Optional.of(place), () -> calls);
    }

    private Row finding(Finding finding) {
        return Row.leaf(
                finding.toString(),
                Row.ERROR,
                TestReport.headline(finding),
                finding.description(),
                Place.of(report.type(), finding.method(), 0));
    }

    private int lineNow(Fault fault) {
        try {
            return report.sources().linesNow(type(fault.className())).applyAsInt(fault.line());
        } catch (CoreException gone) {
            return fault.line();
        }
    }

    private Place place(MethodContract method) {
        return () -> JavaUI.openInEditor(
                Descriptors.member(type(method.declaringClass()), method.name(), method.descriptor()));
    }

    private Place place(String className, String method, int line) {
        return () -> {
            IType type = type(className);
            return Place.of(type, method.equals("<init>") ? type.getElementName() : method, line)
                    .open();
        };
    }

    /** An anonymous or a local class cannot be looked up, so the class around it stands in. */
    private IType type(String binaryName) throws CoreException {
        String name = binaryName.replaceFirst("\\$\\d.*", "").replace('$', '.');
        IType type = report.type().getJavaProject().findType(name, new NullProgressMonitor());
        if (type == null) {
            throw Failures.refusal(name + " is no longer on the build path.");
        }
        return type;
    }
}
