package dev.surmise.ui.contracts.wizard;

import dev.surmise.ui.Forms;
import dev.surmise.ui.contracts.request.Operation;
import dev.surmise.ui.wizard.FormPage;
import java.util.List;
import java.util.function.Predicate;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.PixelConverter;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.CheckboxTableViewer;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** Methods to tick. */
final class MethodList {
    private static final int LINES = 13;

    private final List<Operation> operations;
    private final CheckboxTableViewer viewer;

    /** @param inAll says which of them the button All ticks */
    MethodList(
            Composite parent,
            String label,
            List<Operation> operations,
            Predicate<Operation> ticked,
            Runnable changed,
            Predicate<Operation> inAll) {
        this.operations = operations;
        Composite column = Forms.row(parent, 1);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(column);
        FormPage.label(column, label);
        viewer = CheckboxTableViewer.newCheckList(column, SWT.BORDER);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(260, new PixelConverter(column).convertHeightInCharsToPixels(LINES))
                .applyTo(viewer.getControl());
        viewer.setUseHashlookup(true);
        viewer.setContentProvider(ArrayContentProvider.getInstance());
        viewer.setLabelProvider(LabelProvider.createTextProvider(it -> ((Operation) it).label()));
        viewer.setInput(operations);
        viewer.setCheckedElements(operations.stream().filter(ticked).toArray());
        viewer.addCheckStateListener(event -> changed.run());
        Composite buttons = Forms.row(column, 2);
        for (boolean all : List.of(true, false)) {
            Forms.button(buttons, all ? "All" : "None", () -> {
                viewer.setCheckedElements(
                        operations.stream().filter(it -> all && inAll.test(it)).toArray());
                changed.run();
            });
        }
        // A table scrolls only once it has a size.
        parent.getDisplay().asyncExec(() -> {
            if (!viewer.getControl().isDisposed()) {
                operations.stream().filter(ticked).findFirst().ifPresent(viewer::reveal);
            }
        });
    }

    /** Whether there is something to tick, and nothing is ticked. */
    boolean isBlank() {
        return !operations.isEmpty() && ticked().isEmpty();
    }

    List<Operation> ticked() {
        return operations.stream().filter(viewer::getChecked).toList();
    }

    List<Operation> unticked() {
        return operations.stream().filter(it -> !viewer.getChecked(it)).toList();
    }

    /** False for one that the list lacks. */
    boolean isUnticked(Operation operation) {
        return !viewer.getChecked(operation) && operations.contains(operation);
    }

    /** Those that the list lacks are skipped. */
    void tick(List<Operation> some, boolean state) {
        some.forEach(it -> viewer.setChecked(it, state));
    }
}
