package dev.surmise.ui.compare;

import dev.surmise.lang.Specifications;
import dev.surmise.lang.comparison.BlockComparison;
import dev.surmise.lang.comparison.BlockComparison.Side;
import dev.surmise.ui.Forms;
import dev.surmise.ui.diagram.Diagrams;
import dev.surmise.ui.diagram.Exhibit;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;

/** One block's result in words, its test on both sides, and the choice of the side that the diagram draws. */
final class Details {
    /** Nobody steps through more, and the diagram would take long to list them. */
    private static final int MOST_STEPS_DRAWN = 2000;

    private final IWorkbenchPage page;
    private final Composite area;
    private final StyledText summary;
    private final Composite choice;
    private final List<Button> radios;
    private final Button copy;
    private final StepTable steps;
    private BlockComparison block;

    Details(Composite parent, IWorkbenchPage page) {
        this.page = page;
        area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(area);
        summary = new StyledText(area, SWT.READ_ONLY | SWT.WRAP);
        summary.setMargins(8, 6, 8, 6);
        summary.setCaret(null);
        summary.setText(
                "Select two specifications, or one that has a history, and choose Surmise > Compare Behaviour.");
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(summary);
        steps = new StepTable(area);
        choice = new Composite(area, SWT.NONE);
        RowLayoutFactory.swtDefaults()
                .center(true)
                .spacing(10)
                .extendedMargins(5, 0, 0, 0)
                .applyTo(choice);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(choice);
        WidgetFactory.label(SWT.NONE).text("Diagram and scenario of:").create(choice);
        radios = List.of(radio(), radio());
        copy = WidgetFactory.button(SWT.PUSH)
                .text("&Copy Scenario")
                .onSelect(event -> copyScenario())
                .create(choice);
        choice.setVisible(false);
    }

    void show(BlockComparison compared, List<String> warnings) {
        block = compared;
        summary.setText(Stream.of(Stream.of(block.summary()), block.caveat().stream(), warnings.stream())
                .flatMap(lines -> lines)
                .collect(Collectors.joining("\n")));
        radios.get(0).setText(block.first().label().replace("&", "&&"));
        radios.get(1).setText(block.second().label().replace("&", "&&"));
        radios.get(0).setSelection(false);
        radios.get(1).setSelection(true);
        copy.setEnabled(block.second().run().isPresent());
        choice.setVisible(block.second().automaton().isPresent());
        draw();
        area.layout(true, true);
        steps.show(block.first(), block.second());
    }

    private Button radio() {
        return WidgetFactory.button(SWT.RADIO)
                .onSelect(event -> {
                    if (((Button) event.widget).getSelection()) {
                        draw();
                    }
                })
                .create(choice);
    }

    private Side side(boolean chosen) {
        return radios.get(0).getSelection() == chosen ? block.first() : block.second();
    }

    private void draw() {
        Side side = side(true);
        Side other = side(false);
        side.automaton()
                .map(automaton -> new Exhibit(
                        block.name() + " in " + side.label() + ", against " + other.label(),
                        automaton,
                        other.automaton(),
                        side.run().filter(run -> run.steps().size() <= MOST_STEPS_DRAWN)))
                .ifPresent(exhibit -> Diagrams.show(page, exhibit));
    }

    private void copyScenario() {
        Forms.copy(Specifications.print(side(true).run().orElseThrow()));
    }
}
