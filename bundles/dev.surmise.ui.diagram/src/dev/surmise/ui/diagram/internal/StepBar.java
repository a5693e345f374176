package dev.surmise.ui.diagram.internal;

import dev.surmise.core.Printable;
import dev.surmise.diagram.Emphasis;
import dev.surmise.diagram.Ink;
import dev.surmise.ui.diagram.Exhibit;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** The bar below the diagram that steps through a run. It is hidden without one. */
public final class StepBar {
    private static final int MOST_ROWS = 3;

    private final Composite bar;
    private final LocalResourceManager icons;
    private final Label title;
    private final ToolItem previous;
    private final ToolItem next;
    private final StyledText steps;
    private final StyledText status;
    private final Consumer<Emphasis> display;
    private Runnable closing = () -> {};
    private Optional<Exhibit> exhibit = Optional.empty();
    private Optional<Stepping> run = Optional.empty();

    StepBar(Composite parent, Consumer<Emphasis> display) {
        this.display = display;
        bar = new Composite(parent, SWT.NONE);
        icons = new LocalResourceManager(JFaceResources.getResources(), bar);
        GridDataFactory.fillDefaults().grab(true, false).exclude(true).applyTo(bar);
        GridLayoutFactory.fillDefaults().numColumns(3).spacing(4, 0).applyTo(bar);
        GridDataFactory.fillDefaults().span(3, 1).applyTo(new Label(bar, SWT.SEPARATOR | SWT.HORIZONTAL));
        var tools = new ToolBar(bar, SWT.FLAT);
        previous = button(tools, "previous", "Previous Step (Backspace)", () -> move(-1));
        next = button(tools, "next", "Next Step (Space)", () -> move(1));
        title = new Label(bar, SWT.NONE);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .applyTo(title);
        button(new ToolBar(bar, SWT.FLAT), "close", "Stop Stepping", () -> {
            closing.run();
            set(Optional.empty());
        });
        steps = text(SWT.V_SCROLL);
        steps.setAlwaysShowScrollBars(false);
        steps.setLineSpacing(3);
        steps.setCursor(bar.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        steps.addListener(
                SWT.MouseUp, event -> set(run.map(it -> it.at(StepText.steps(it).positionAt(steps.getCaretOffset())))));
        status = text(SWT.NONE);
        parent.addListener(SWT.Resize, event -> arrange());
        Palette.onChange(bar, () -> set(run));
        bar.setVisible(false);
    }

    /** Where the run is, and why it fails if it does. Empty without a run. */
    public String status() {
        return run.isPresent() ? status.getText() : "";
    }

    void onClose(Runnable listener) {
        closing = listener;
    }

    /** A run that was only edited keeps its place. */
    void show(Optional<Exhibit> fresh) {
        if (fresh.equals(exhibit) && run.isPresent()) {
            return;
        }
        boolean sameTitle = fresh.map(Exhibit::title).equals(exhibit.map(Exhibit::title));
        exhibit = fresh;
        set(fresh.flatMap(it -> it.run()
                .map(scenario -> Stepping.of(it.automaton(), scenario)
                        .at(run.filter(old -> sameTitle && old.scenario().name().equals(scenario.name()))
                                .map(Stepping::position)
                                .orElse(0)))));
    }

    void move(int by) {
        set(run.map(it -> it.at(it.position() + by)));
    }

    private void set(Optional<Stepping> place) {
        boolean wasShown = run.isPresent();
        run = place;
        display.accept(run.map(Stepping::emphasis).orElse(Emphasis.NONE));
        run.ifPresent(this::fill);
        if (wasShown || run.isPresent()) {
            arrange();
        }
    }

    private void fill(Stepping place) {
        int count = place.scenario().steps().size();
        String name = Printable.visible(place.scenario().name()).replace("&", "&&");
        title.setText(
                "Step " + Math.min(count, place.position()) + " of " + count + (name.isEmpty() ? "" : ": " + name));
        previous.setEnabled(place.position() > 0);
        next.setEnabled(place.position() < place.last());
        StepText words = StepText.steps(place);
        words.showIn(steps);
        steps.setSelection(words.offsetOf(place.position()));
        StepText.status(place).showIn(status);
        List.of(steps, status).forEach(it -> it.setBackground(Palette.themed(Ink.PAPER)));
    }

    private void arrange() {
        ((GridData) bar.getLayoutData()).exclude = run.isEmpty();
        bar.setVisible(run.isPresent());
        int needed = steps.computeSize(
                        Math.max(1, bar.getParent().getClientArea().width - steps.computeTrim(0, 0, 0, 0).width),
                        SWT.DEFAULT)
                .y;
        int most = MOST_ROWS * (steps.getLineHeight() + steps.getLineSpacing());
        ((GridData) steps.getLayoutData()).heightHint = Math.min(needed - steps.computeTrim(0, 0, 0, 0).height, most);
        bar.getParent().layout(true, true);
    }

    private StyledText text(int style) {
        var text = new StyledText(bar, SWT.READ_ONLY | SWT.WRAP | style);
        text.setMargins(8, 4, 8, 4);
        text.setCaret(null);
        GridDataFactory.fillDefaults()
                .span(3, 1)
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .applyTo(text);
        text.addListener(SWT.KeyDown, event -> {
            switch (event.keyCode) {
                case SWT.ARROW_RIGHT, SWT.SPACE -> move(1);
                case SWT.ARROW_LEFT, SWT.BS -> move(-1);
                default -> {}
            }
        });
        return text;
    }

    private ToolItem button(ToolBar tools, String icon, String tip, Runnable action) {
        var item = new ToolItem(tools, SWT.PUSH);
        ResourceLocator.imageDescriptorFromBundle(StepBar.class, "icons/" + icon + ".png")
                .map(icons::create)
                .ifPresent(item::setImage);
        item.setToolTipText(tip);
        item.addListener(SWT.Selection, event -> action.run());
        return item;
    }
}
