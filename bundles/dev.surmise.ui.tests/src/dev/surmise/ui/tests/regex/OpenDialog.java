package dev.surmise.ui.tests.regex;

import dev.surmise.ui.tests.Controls;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Works the repair dialog as a user would. */
record OpenDialog(Shell shell) {
    static Optional<OpenDialog> titled(String title) {
        return Stream.of(Display.getCurrent().getShells())
                .filter(shell -> shell.isVisible() && shell.getText().equals(title))
                .map(OpenDialog::new)
                .findFirst();
    }

    Button button(String label) {
        return Controls.within(shell, Button.class)
                .filter(button -> button.getText().replace("&", "").startsWith(label))
                .findFirst()
                .orElseThrow();
    }

    void press(String label) {
        Button button = button(label);
        if ((button.getStyle() & SWT.RADIO) != 0) {
            Controls.within(button.getParent(), Button.class).forEach(other -> other.setSelection(false));
        }
        button.setSelection(true);
        button.notifyListeners(SWT.Selection, new Event());
    }

    Text method() {
        return text(0);
    }

    Text example() {
        return text(1);
    }

    String question() {
        return text(2).getText();
    }

    void type(char key) {
        Event event = new Event();
        event.character = key;
        text(2).notifyListeners(SWT.KeyDown, event);
    }

    String candidate() {
        return Controls.within(shell, StyledText.class).toList().get(1).getText();
    }

    String report() {
        return Controls.within(shell, StyledText.class).toList().get(2).getText();
    }

    private Text text(int index) {
        return Controls.within(shell, Text.class).toList().get(index);
    }
}
