package dev.surmise.ui.testgen.view;

import dev.surmise.ui.HelpPage;
import dev.surmise.ui.report.Headline;
import dev.surmise.ui.report.Presenter;
import dev.surmise.ui.report.RowTree;
import dev.surmise.ui.report.RunState;
import dev.surmise.ui.report.ViewCommands;
import dev.surmise.ui.testgen.change.Delivery;
import dev.surmise.ui.testgen.run.GenerateJob;
import dev.surmise.ui.testgen.run.Report;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.part.ViewPart;

/** Shows the coverage as it grows, and then the findings and the branches that were not reached. */
public final class ReportView extends ViewPart {
    private static final String ID = "dev.surmise.ui.testgen.view";

    private Optional<Report> report = Optional.empty();
    private Headline headline;
    private RowTree tree;
    private ViewCommands commands;

    /** Shows a run in the view, and opens the preview at its end. */
    public static Presenter<Report> presenter(IWorkbenchPage page) {
        return new Presenter<>(page, ID, (view, report) -> ((ReportView) view).show(report));
    }

    @Override
    public void createPartControl(Composite parent) {
        HelpPage.TESTS_VIEW.attach(parent);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        headline = new Headline(
                parent,
                "Right-click a class, a method or a package, and choose Surmise > Generate Tests…",
                "The share of branches that the tests reach");
        tree = new RowTree(parent, () -> report.map(Rows::of).orElse(List.of()));
        GridDataFactory.fillDefaults().grab(true, true).applyTo(tree.viewer().getControl());
        commands = new ViewCommands(getViewSite());
        commands.add("dev.surmise.ui.testgen.cancel", this::isRunning, GenerateJob::cancelAll);
        commands.add("dev.surmise.ui.testgen.add", this::hasTests, this::addTests);
        commands.addCopy(() -> report.isPresent(), tree::copy);
    }

    @Override
    public void setFocus() {
        tree.viewer().getControl().setFocus();
    }

    @Override
    public void dispose() {
        commands.dispose();
        if (report.isPresent() && !PlatformUI.getWorkbench().isClosing()) {
            UnreachedMarkers.replace(List.of());
        }
    }

    private void show(Report next) {
        if (!report.map(Report::outcomes).orElse(List.of()).equals(next.outcomes())) {
            UnreachedMarkers.replace(next.classes());
        }
        report = Optional.of(next);
        headline.show(
                Rows.headline(next), next.branches().covered(), next.branches().total());
        tree.viewer().refresh();
        if (!isRunning() && next.classes().size() == 1) {
            tree.viewer().expandToLevel(2);
        }
        commands.update();
        if (next.state() == RunState.FINISHED && hasTests() && !isInDialog()) {
            addTests();
        }
    }

    private void addTests() {
        report.ifPresent(it -> Delivery.offer(getSite().getPage(), it.request().folder(), it.files(), List.of()));
    }

    private boolean isRunning() {
        return report.filter(it -> it.state() == RunState.RUNNING).isPresent();
    }

    private boolean hasTests() {
        return !isRunning() && report.filter(it -> !it.files().isEmpty()).isPresent();
    }

    /** The preview then waits for the view's button. */
    private static boolean isInDialog() {
        int modal = SWT.APPLICATION_MODAL | SWT.PRIMARY_MODAL | SWT.SYSTEM_MODAL;
        return Stream.of(Display.getCurrent().getShells())
                .anyMatch(it -> it.isVisible() && (it.getStyle() & modal) != 0);
    }
}
