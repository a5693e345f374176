package dev.surmise.ui.contracts.view;

import dev.surmise.contracts.ContractFiles;
import dev.surmise.contracts.ContractProgress;
import dev.surmise.contracts.Contracts;
import dev.surmise.contracts.report.ContractReport;
import dev.surmise.contracts.report.Listing;
import dev.surmise.ui.Failures;
import dev.surmise.ui.Forms;
import dev.surmise.ui.HelpPage;
import dev.surmise.ui.change.Preview;
import dev.surmise.ui.contracts.change.InsertJml;
import dev.surmise.ui.contracts.request.JdkClasses;
import dev.surmise.ui.contracts.run.ContractJob;
import dev.surmise.ui.contracts.run.Report;
import dev.surmise.ui.report.Headline;
import dev.surmise.ui.report.Place;
import dev.surmise.ui.report.Presenter;
import dev.surmise.ui.report.RowTree;
import dev.surmise.ui.report.RunState;
import dev.surmise.ui.report.ViewCommands;
import dev.surmise.ui.testgen.change.Delivery;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.part.ViewPart;

/** Shows the clauses to tick, and beside them their faults, the breaches and the notes. */
public final class ContractsView extends ViewPart {
    private static final String PREFIX = "dev.surmise.ui.contracts.";

    private Optional<Report> report = Optional.empty();
    private Headline headline;
    private SashForm halves;
    private SashForm side;
    private ClauseTree clauses;
    private RowTree details;
    private StyledText notes;
    private ViewCommands commands;

    /** Shows a run in the view. */
    public static Presenter<Report> presenter(IWorkbenchPage page) {
        return new Presenter<>(page, PREFIX + "view", (view, report) -> ((ContractsView) view).show(report));
    }

    @Override
    public void createPartControl(Composite parent) {
        HelpPage.CONTRACTS_VIEW.attach(parent);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        headline = new Headline(
                parent,
                "Right-click a class or a method, and choose Surmise > Infer Contracts…",
                "The share of the contracts that is finished");
        commands = new ViewCommands(getViewSite());
        halves = new SashForm(parent, SWT.HORIZONTAL);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(halves);
        clauses = new ClauseTree(halves, commands::update);
        side = new SashForm(halves, SWT.VERTICAL);
        details = new RowTree(
                side,
                () -> report.map(it -> new Details(it).rows(clauses.selected())).orElse(List.of()));
        notes = Forms.code(side, SWT.MULTI | SWT.V_SCROLL);
        notes.setFont(JFaceResources.getDialogFont());
        halves.setWeights(3, 2);
        side.setWeights(2, 1);
        clauses.viewer().addSelectionChangedListener(event -> showDetails());
        clauses.viewer()
                .addOpenListener(event -> clauses.selected()
                        .ifPresent(node ->
                                new Details(report.orElseThrow()).place(node).visit()));

        commands.add(PREFIX + "cancel", this::isRunning, ContractJob::cancelAll);
        commands.add(PREFIX + "tickAll", () -> contracts().isPresent(), clauses::toggle);
        commands.add(PREFIX + "insert", clauses::hasTicks, this::insert);
        commands.add(PREFIX + "add", this::hasTests, this::addTests);
        commands.addCopy(() -> report.isPresent(), this::copy);
        showDetails();
    }

    @Override
    public void setFocus() {
        clauses.viewer().getControl().setFocus();
    }

    @Override
    public void dispose() {
        commands.dispose();
    }

    private void show(Report next) {
        report = Optional.of(next);
        Optional<ContractProgress> progress = next.progress().filter(it -> isRunning());
        headline.show(
                headline(next),
                progress.map(ContractProgress::done).orElse(0),
                progress.map(ContractProgress::total).orElse(0));
        notes.setText(String.join("\n", new Details(next).notes()));
        clauses.show(next.contracts());
        showDetails();
    }

    private static String headline(Report report) {
        if (report.state() == RunState.RUNNING) {
            return "Inferring the contracts of " + report.name()
                    + report.progress()
                            .map(it -> ": " + ContractReport.progress(it))
                            .orElse("…");
        }
        return report.state()
                .headline(report.contracts()
                        .map(it -> report.name() + ": " + ContractReport.summary(it))
                        .orElse("No contracts for " + report.name() + "."));
    }

    /** A part with nothing to show takes no room. */
    private void showDetails() {
        details.viewer().refresh();
        details.viewer().expandAll();
        boolean noRows = details.viewer().getTree().getItemCount() == 0;
        boolean noNotes = notes.getText().isEmpty();
        side.setMaximizedControl(noNotes ? details.viewer().getControl() : noRows ? notes : null);
        // The side stays while a selection could fill it, so that a click does not move the columns.
        boolean noSide = noRows && noNotes && !clauses.hasTrials();
        halves.setMaximizedControl(
                contracts().isEmpty()
                        ? side
                        : noSide ? clauses.viewer().getControl().getParent() : null);
    }

    private void insert() {
        Report shown = report.orElseThrow();
        if (Preview.offer(
                getSite().getPage(), new InsertJml(shown.type(), ticked(), shown.sources()), HelpPage.INSERT_JML)) {
            showDetails();
            Place.of(shown.type(), "", 0).visit();
        }
    }

    private void addTests() {
        Report shown = report.orElseThrow();
        try {
            Delivery.offer(
                    getSite().getPage(), shown.folder(), ContractFiles.of(ticked()), JdkClasses.opening(shown.type()));
        } catch (CoreException e) {
            Failures.tell(Delivery.REFUSED, e.getMessage());
        }
    }

    private void copy() {
        if (notes.isFocusControl()) {
            notes.copy();
        } else if (details.viewer().getControl().isFocusControl()) {
            details.copy();
        } else if (contracts().isPresent()) {
            Forms.copy(Listing.of(ticked()));
        }
    }

    private Contracts ticked() {
        return contracts().orElseThrow().keeping(clauses::isTicked);
    }

    private Optional<Contracts> contracts() {
        return report.flatMap(Report::contracts);
    }

    private boolean hasTests() {
        return clauses.hasTicks()
                && !contracts().orElseThrow().harness().pieces().isEmpty();
    }

    private boolean isRunning() {
        return report.filter(it -> it.state() == RunState.RUNNING).isPresent();
    }
}
