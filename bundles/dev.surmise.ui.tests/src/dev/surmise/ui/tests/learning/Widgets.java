package dev.surmise.ui.tests.learning;

import dev.surmise.ui.tests.Controls;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.ui.PlatformUI;

/** Finds and works widgets as a user's eyes and hands would. */
final class Widgets {
    private Widgets() {}

    static Table table(String firstColumn) {
        return Controls.within(
                        PlatformUI.getWorkbench().getWorkbenchWindows()[0].getShell(), Table.class)
                .filter(table -> table.getColumnCount() > 0
                        && table.getColumn(0).getText().equals(firstColumn))
                .findFirst()
                .orElseThrow();
    }

    static boolean hasEnabledButton(String toolTip) {
        return Controls.within(
                        PlatformUI.getWorkbench().getWorkbenchWindows()[0].getShell(), ToolBar.class)
                .flatMap(bar -> Stream.of(bar.getItems()))
                .anyMatch(item -> toolTip.equals(item.getToolTipText()) && item.isEnabled());
    }

    static void click(Table table, int row) {
        table.setSelection(row);
        table.notifyListeners(SWT.Selection, new Event());
    }

    static void press(Control control, int modifiers, char key) {
        Event event = new Event();
        event.stateMask = modifiers;
        event.keyCode = key;
        control.notifyListeners(SWT.KeyDown, event);
    }

    /** Looks at the next dialog whose title starts so, and presses OK once it can. A dialog that stays is closed, so the test fails. */
    static void confirmWhenOpen(String title, Consumer<Shell> first) {
        confirm(title, first, System.nanoTime() + Duration.ofMinutes(1).toNanos());
    }

    private static void confirm(String title, Consumer<Shell> first, long deadline) {
        Display display = Display.getCurrent();
        display.timerExec(50, () -> {
            List<Shell> dialogs = Stream.of(display.getShells())
                    .filter(shell -> shell.getParent() != null && shell.isVisible())
                    .toList();
            Optional<Shell> ready = dialogs.stream()
                    .filter(shell ->
                            shell.getText().startsWith(title) && ok(shell).isPresent())
                    .findFirst();
            if (ready.isPresent()) {
                first.accept(ready.get());
                ok(ready.get()).orElseThrow().notifyListeners(SWT.Selection, new Event());
            } else if (System.nanoTime() < deadline) {
                confirm(title, first, deadline);
            } else {

                dialogs.forEach(Shell::close);
            }
        });
    }

    private static Optional<Button> ok(Shell shell) {
        return Controls.within(shell, Button.class)
                .filter(button ->
                        button.getText().replace("&", "").equals("OK") && button.isEnabled() && button.isVisible())
                .findFirst();
    }
}
