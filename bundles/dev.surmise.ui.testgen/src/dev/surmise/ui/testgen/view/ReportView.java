package dev.surmise.ui.testgen.view;

import dev.surmise.ui.Failures;
import dev.surmise.ui.Forms;
import dev.surmise.ui.testgen.change.Delivery;
import dev.surmise.ui.testgen.run.GenerateJob;
import dev.surmise.ui.testgen.run.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.operations.IUndoContext;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerActivation;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.operations.UndoRedoActionGroup;
import org.eclipse.ui.part.ViewPart;

/** Shows the coverage as it grows, and then the findings and the branches that were not reached. */
public final class ReportView extends ViewPart {
    static final String ID = "dev.surmise.ui.testgen.view";

    private final List<Command> commands = new ArrayList<>();
    private Optional<Report> report = Optional.empty();
    private Label headline;
    private ProgressBar coverage;
    private TreeViewer tree;
    private UndoRedoActionGroup undo;

    /** A command that the view handles, while it is possible. */
    private static final class Command extends AbstractHandler {
        private final BooleanSupplier possible;
        private final Runnable action;

        Command(BooleanSupplier possible, Runnable action) {
            this.possible = possible;
            this.action = action;
            update();
        }

        void update() {
            setBaseEnabled(possible.getAsBoolean());
        }

        @Override
        public Object execute(ExecutionEvent event) {
            action.run();
            return null;
        }
    }

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Composite top = Forms.row(parent, 2);
        GridLayoutFactory.swtDefaults().numColumns(2).applyTo(top);
        headline = WidgetFactory.label(SWT.NONE)
                .text("Right-click a class, a method or a package, and choose Surmise > Generate Tests…")
                .layoutData(Forms.wide().hint(100, SWT.DEFAULT).create())
                .create(top);
        coverage = new ProgressBar(top, SWT.SMOOTH);
        coverage.setToolTipText("The share of branches that the tests reach");
        coverage.setVisible(false);
        tree = new TreeViewer(parent, SWT.MULTI | SWT.H_SCROLL | SWT.V_SCROLL);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(tree.getControl());
        RowProvider rows = new RowProvider();
        tree.setContentProvider(rows);
        tree.setLabelProvider(rows);
        tree.setInput(new Row("", Row.Icon.NOTE, "", "", Optional.empty(), this::rows));
        tree.addOpenListener(event -> selected().stream().findFirst().ifPresent(this::open));

        // The toolbar can be used while another part is active.
        IHandlerService window = getSite().getWorkbenchWindow().getService(IHandlerService.class);
        List<IHandlerActivation> activations = List.of(
                activate(window, "dev.surmise.ui.testgen.cancel", this::isRunning, GenerateJob::cancelAll),
                activate(window, "dev.surmise.ui.testgen.add", this::hasTests, this::addTests));
        parent.addDisposeListener(event -> window.deactivateHandlers(activations));
        activate(
                getSite().getService(IHandlerService.class),
                IWorkbenchCommandConstants.EDIT_COPY,
                () -> report.isPresent(),
                this::copy);
        undo = new UndoRedoActionGroup(getSite(), ResourcesPlugin.getWorkspace().getAdapter(IUndoContext.class), true);
        undo.fillActionBars(getViewSite().getActionBars());
    }

    @Override
    public void setFocus() {
        tree.getControl().setFocus();
    }

    @Override
    public void dispose() {
        undo.dispose();
        if (report.isPresent() && !PlatformUI.getWorkbench().isClosing()) {
            UnreachedMarkers.replace(List.of());
        }
    }

    void show(Report next) {
        if (report.map(Report::outcomes).map(List::size).orElse(0)
                != next.outcomes().size()) {
            UnreachedMarkers.replace(next.classes());
        }
        report = Optional.of(next);
        headline.setText(LegacyActionTools.escapeMnemonics(Rows.headline(next)));
        coverage.setMaximum(Math.max(1, next.branches().total()));
        coverage.setSelection(next.branches().covered());
        coverage.setVisible(next.branches().total() > 0);
        tree.refresh();
        if (!isRunning() && next.classes().size() == 1) {
            tree.expandToLevel(2);
        }
        commands.forEach(Command::update);
    }

    void addTests() {
        report.ifPresent(it -> Delivery.offer(getSite().getPage(), it.request().folder(), it.files()));
    }

    private IHandlerActivation activate(IHandlerService service, String id, BooleanSupplier possible, Runnable action) {
        Command command = new Command(possible, action);
        commands.add(command);
        return service.activateHandler(id, command);
    }

    private boolean isRunning() {
        return report.filter(it -> it.state() == Report.State.RUNNING).isPresent();
    }

    private boolean hasTests() {
        return !isRunning() && report.filter(it -> !it.files().isEmpty()).isPresent();
    }

    private List<Row> rows() {
        return report.map(Rows::of).orElse(List.of());
    }

    private List<Row> selected() {
        return Stream.of(tree.getStructuredSelection().toArray())
                .map(Row.class::cast)
                .toList();
    }

    private void open(Row row) {
        try {
            if (row.place().isPresent()) {
                row.place().get().open();
            } else {
                tree.setExpandedState(row, !tree.getExpandedState(row));
            }
        } catch (CoreException e) {
            Failures.tell("Cannot Open", e.getMessage());
        }
    }

    private void copy() {
        List<Row> rows = selected().isEmpty() ? rows() : selected();
        String text = rows.stream().map(Row::print).collect(Collectors.joining());
        Clipboard clipboard = new Clipboard(tree.getControl().getDisplay());
        clipboard.setContents(new String[] {text}, new Transfer[] {TextTransfer.getInstance()});
        clipboard.dispose();
    }
}
