package dev.surmise.ui.regex.dialog;

import dev.surmise.regex.Mode;
import dev.surmise.ui.Forms;
import dev.surmise.ui.regex.change.Subject;
import dev.surmise.ui.regex.source.Call;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Shows how the regex is used, and lets the user correct that where it is a guess. */
final class ModeChoice {
    private final Combo modes;

    ModeChoice(Composite parent, Subject subject, Runnable changed) {
        Composite row = Forms.row(parent, 3);
        new Label(row, SWT.NONE).setText("The regex &must:");
        modes = new Combo(row, SWT.READ_ONLY);
        for (Mode mode : Mode.values()) {
            modes.add(
                    switch (mode) {
                        case MATCHES -> "match the whole string (matches)";
                        case FIND -> "match somewhere in it (find)";
                        case LOOKING_AT -> "match its start (lookingAt)";
                    });
        }
        modes.select(subject.request().regex().mode().ordinal());
        modes.setEnabled(subject.site().isPresent() && subject.call() instanceof Call.Match);
        modes.addListener(SWT.Selection, event -> changed.run());
        if (subject.site().filter(site -> site.mode().isEmpty()).isPresent()) {
            WidgetFactory.label(SWT.NONE).text("This file does not show which.").create(row);
        }
    }

    Mode mode() {
        return Mode.values()[modes.getSelectionIndex()];
    }
}
