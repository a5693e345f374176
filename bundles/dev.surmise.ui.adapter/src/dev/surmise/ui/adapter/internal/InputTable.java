package dev.surmise.ui.adapter.internal;

import dev.surmise.ui.adapter.internal.code.Operation;
import dev.surmise.ui.adapter.internal.code.Subject;
import dev.surmise.ui.adapter.internal.code.Suggestions;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.CheckboxTableViewer;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** The class's methods, of which the ticked ones become inputs. */
final class InputTable {
    private final CheckboxTableViewer viewer;
    private List<Operation> operations = List.of();

    InputTable(Composite parent, int columns, Runnable changed) {
        WidgetFactory.label(SWT.NONE)
                .text("&Inputs:")
                .layoutData(GridDataFactory.fillDefaults().create())
                .create(parent);
        viewer = CheckboxTableViewer.newCheckList(parent, SWT.BORDER);
        GridDataFactory.fillDefaults()
                .span(columns - 2, 1)
                .grab(true, true)
                .hint(380, 8 * viewer.getTable().getItemHeight())
                .applyTo(viewer.getTable());
        viewer.setUseHashlookup(true);
        viewer.setContentProvider(ArrayContentProvider.getInstance());
        viewer.setLabelProvider(LabelProvider.createTextProvider(row -> ((Operation) row).label()));
        viewer.addCheckStateListener(event -> changed.run());
        WidgetFactory.button(SWT.PUSH)
                .text("&Deselect All")
                .layoutData(GridDataFactory.fillDefaults()
                        .align(SWT.FILL, SWT.BEGINNING)
                        .create())
                .onSelect(event -> {
                    viewer.setCheckedElements(new Operation[0]);
                    changed.run();
                })
                .create(parent);
    }

    void show(Optional<Subject> subject) {
        operations = subject.map(Subject::operations).orElse(List.of());
        viewer.setInput(operations);
        viewer.setCheckedElements(
                subject.map(Suggestions::inputs).orElse(List.of()).toArray());
    }

    List<Operation> ticked() {
        return operations.stream().filter(viewer::getChecked).toList();
    }

    void setFocus() {
        viewer.getTable().setFocus();
    }
}
