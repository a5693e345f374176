package dev.surmise.ui.report;

import dev.surmise.ui.Forms;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;

/** The sentence and the bar at the top of a report's view. */
public final class Headline {
    private final Label sentence;
    private final ProgressBar bar;

    /** @param meaning of the bar */
    public Headline(Composite parent, String prompt, String meaning) {
        Composite top = Forms.row(parent, 2);
        GridLayoutFactory.swtDefaults().numColumns(2).applyTo(top);
        sentence = WidgetFactory.label(SWT.NONE)
                .text(prompt)
                .layoutData(Forms.wide().hint(100, SWT.DEFAULT).create())
                .create(top);
        bar = new ProgressBar(top, SWT.SMOOTH);
        bar.setToolTipText(meaning);
        bar.setVisible(false);
    }

    /** @param total 0 hides the bar */
    public void show(String text, int done, int total) {
        sentence.setText(LegacyActionTools.escapeMnemonics(text));
        bar.setMaximum(Math.max(1, total));
        bar.setSelection(done);
        bar.setVisible(total > 0);
    }
}
