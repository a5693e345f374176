package dev.surmise.ui.editor.problems;

import java.util.HashMap;
import java.util.Map;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.quickassist.IQuickFixableAnnotation;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;

/** A finding in the editor. */
public final class Underline extends Annotation implements IQuickFixableAnnotation {
    private final Finding finding;

    Underline(Finding finding) {
        // Some of Eclipse's hovers read the text as HTML and some do not, so "<" gives way to signs that look like it.
        super(
                "org.eclipse.ui.workbench.texteditor." + (finding.isError() ? "error" : "warning"),
                false,
                finding.message()
                        .replace("<=", "\u2264")
                        .replace(">=", "\u2265")
                        .replace("<", "\u02C2"));
        this.finding = finding;
    }

    /** The underlines in a model, with where they are now. */
    public static Map<Underline, Position> in(IAnnotationModel model) {
        Map<Underline, Position> found = new HashMap<>();
        model.getAnnotationIterator().forEachRemaining(annotation -> {
            if (annotation instanceof Underline underline && model.getPosition(underline) != null) {
                found.put(underline, model.getPosition(underline));
            }
        });
        return found;
    }

    Finding finding() {
        return finding;
    }

    @Override
    public boolean isQuickFixable() {
        return !finding.fixes().isEmpty();
    }

    @Override
    public boolean isQuickFixableStateSet() {
        return true;
    }

    @Override
    public void setQuickFixable(boolean fixable) {}
}
