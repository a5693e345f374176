package dev.surmise.ui.tests.regex;

import dev.surmise.ui.tests.Controls;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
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

    Text outcome() {
        return text(2);
    }

    /** The cells of the examples table. */
    List<List<String>> rows() {
        Table table = Controls.within(shell, Table.class).findFirst().orElseThrow();
        return Stream.of(table.getItems())
                .map(row -> IntStream.range(0, table.getColumnCount())
                        .mapToObj(row::getText)
                        .toList())
                .toList();
    }

    String question() {
        return code(0).getText();
    }

    void type(char key) {
        Event event = new Event();
        event.character = key;
        code(0).notifyListeners(SWT.KeyDown, event);
    }

    String candidate() {
        return code(2).getText();
    }

    String report() {
        return code(3).getText();
    }

    private StyledText code(int index) {
        return Controls.within(shell, StyledText.class).toList().get(index);
    }

    private Text text(int index) {
        return Controls.within(shell, Text.class).toList().get(index);
    }
}
