package dev.surmise.ui.tests;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.stream.Collectors;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;

/** Reads and closes each dialog that says what cannot be done, since it would block the test. */
record Refusals(Queue<String> told) implements Listener {
    Refusals() {
        this(new ArrayDeque<>());
    }

    @Override
    public void handleEvent(Event event) {
        if (event.widget instanceof Shell dialog && dialog.getText().startsWith("Cannot ")) {
            told.add(dialog.getText() + ": "
                    + Controls.within(dialog, Label.class).map(Label::getText).collect(Collectors.joining()));
            dialog.getDisplay().asyncExec(dialog::close);
        }
    }
}
