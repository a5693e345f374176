package dev.surmise.ui.regex.dialog;

import dev.surmise.ui.Forms;
import dev.surmise.ui.regex.source.Splice;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Shows the old regex against the new one with their differences marked, and the report. */
final class Comparison {
    private final String original;
    private final StyledText before;
    private final StyledText after;
    private final StyledText report;

    Comparison(Composite parent, String original) {
        this.original = original;
        Composite grid = Forms.row(parent, 2);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(grid);
        int lines = (int) Math.min(4, original.lines().count() + original.length() / 60);
        before = field(grid, "Old:", Math.max(1, lines), false);
        after = field(grid, "New:", Math.max(1, lines), false);
        report = field(grid, "Report:", 5, true);
        before.setText(original);
    }

    void clear() {
        before.setStyleRange(null);
        after.setText("");
        report.setText("");
    }

    void show(String candidate) {
        mark(before, original, candidate);
        mark(after, candidate, original);
    }

    void report(String text) {
        report.setText(text);
    }

    private static void mark(StyledText field, String text, String other) {
        field.setText(text);
        for (Splice splice : Splice.between(text, other)) {
            StyleRange range = new StyleRange(splice.start(), splice.end() - splice.start(), null, null, SWT.BOLD);
            range.borderStyle = SWT.BORDER_SOLID;
            field.setStyleRange(range);
        }
    }

    private static StyledText field(Composite grid, String label, int lines, boolean grows) {
        Label name = new Label(grid, SWT.NONE);
        name.setText(label);
        GridDataFactory.swtDefaults()
                .align(SWT.BEGINNING, SWT.BEGINNING)
                .indent(0, 4)
                .applyTo(name);
        StyledText field = Forms.code(grid, SWT.V_SCROLL);
        GridDataFactory.fillDefaults()
                .grab(true, grows)
                .hint(760, lines * field.getLineHeight())
                .applyTo(field);
        return field;
    }
}
