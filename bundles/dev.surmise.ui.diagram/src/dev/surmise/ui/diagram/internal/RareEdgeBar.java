package dev.surmise.ui.diagram.internal;

import dev.surmise.diagram.machines.MachineDrawing;
import dev.surmise.traces.machines.NamedMachine;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Scale;

/** The bar below a state machine whose slider hides rare edges. It shows only where there are some to hide. */
public final class RareEdgeBar {
    private final Composite bar;
    private final Scale slider;
    private final Label status;
    private Optional<MachineDrawing> shown = Optional.empty();

    /** The counts at the slider's places. */
    private List<Long> levels = List.of();

    RareEdgeBar(Composite parent, Consumer<MachineDrawing> listener) {
        bar = new Composite(parent, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).exclude(true).applyTo(bar);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .spacing(4, 0)
                .extendedMargins(0, 0, 0, 4)
                .applyTo(bar);
        GridDataFactory.fillDefaults().span(2, 1).applyTo(new Label(bar, SWT.SEPARATOR | SWT.HORIZONTAL));
        var title = new Label(bar, SWT.NONE);
        title.setText("&Hide rare edges:");
        GridDataFactory.swtDefaults().indent(8, 0).applyTo(title);
        slider = new Scale(bar, SWT.HORIZONTAL);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(slider);
        status = new Label(bar, SWT.NONE);
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .indent(8, 0)
                .hint(1, SWT.DEFAULT)
                .applyTo(status);
        slider.addListener(
                SWT.Selection,
                event -> shown.map(it -> new MachineDrawing(
                                it.named(), slider.getSelection() == 0 ? 0 : levels.get(slider.getSelection())))
                        .ifPresent(listener));
        slider.getAccessible()
                .addAccessibleListener(
                        AccessibleListener.getNameAdapter(event -> event.result = "Hide rare edges. " + status()));
        bar.setVisible(false);
    }

    public Scale slider() {
        return slider;
    }

    /** What is hidden. Empty while the bar is. */
    public String status() {
        return bar.getVisible() ? status.getText() : "";
    }

    /** The user's choice holds for later versions of a machine, and not for another machine. */
    MachineDrawing drawing(NamedMachine machine) {
        return new MachineDrawing(
                machine,
                shown.filter(it -> it.named().name().equals(machine.name()))
                        .map(MachineDrawing::hideBelow)
                        .orElse(0L));
    }

    void show(Optional<MachineDrawing> drawing) {
        shown = drawing;
        long hideBelow = drawing.map(MachineDrawing::hideBelow).orElse(0L);
        // After a change of the machine, no edge may have the chosen count any more. It keeps its place.
        levels = Stream.concat(
                        drawing.stream().flatMap(it -> it.levels().stream()),
                        Stream.of(hideBelow).filter(it -> it > 0))
                .distinct()
                .sorted()
                .toList();
        boolean useful = levels.size() > 1;
        if (useful) {
            slider.setMaximum(levels.size() - 1);
            slider.setPageIncrement(Math.max(1, levels.size() / 10));
            slider.setSelection(Math.max(0, levels.indexOf(hideBelow)));
            status.setText(drawing.flatMap(MachineDrawing::hidden).orElse("All edges are shown."));
            status.setToolTipText(status.getText());
        }
        if (useful != bar.getVisible()) {
            ((GridData) bar.getLayoutData()).exclude = !useful;
            bar.setVisible(useful);
            bar.getParent().layout(true, true);
        }
    }
}
