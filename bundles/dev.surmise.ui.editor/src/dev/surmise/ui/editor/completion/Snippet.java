package dev.surmise.ui.editor.completion;

import dev.surmise.lang.editing.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.link.LinkedModeModel;
import org.eclipse.jface.text.link.LinkedModeUI;
import org.eclipse.jface.text.link.LinkedPosition;
import org.eclipse.jface.text.link.LinkedPositionGroup;
import org.eclipse.swt.graphics.Point;

/**
 * A template's text, with the fields that Tab visits.
 *
 * @param fields by their number; those with the same number change together
 * @param exit where the caret ends
 */
record Snippet(String text, Map<Integer, List<Span>> fields, int exit) {
    private static final Pattern MARKUP = Pattern.compile("\\\\([$}\\\\])|\\$\\{(\\d+):([^}]*)}|\\$0");

    static Snippet literal(String text) {
        return new Snippet(text, Map.of(), text.length());
    }

    /** Reads {@code ${1:name}} and {@code $0}, as the Language Server Protocol writes them. */
    static Snippet parse(String template) {
        StringBuilder text = new StringBuilder();
        Map<Integer, List<Span>> fields = new HashMap<>();
        int exit = -1;
        Matcher markup = MARKUP.matcher(template);
        while (markup.find()) {
            markup.appendReplacement(text, "");
            if (markup.group(1) != null) {
                text.append(markup.group(1));
            } else if (markup.group(2) != null) {
                fields.computeIfAbsent(Integer.valueOf(markup.group(2)), number -> new ArrayList<>())
                        .add(new Span(text.length(), markup.group(3).length()));
                text.append(markup.group(3));
            } else {
                exit = text.length();
            }
        }
        markup.appendTail(text);
        return new Snippet(text.toString(), fields, exit < 0 ? text.length() : exit);
    }

    /** Starts linked mode on the text, which was inserted at the offset. Returns what to select. */
    Point enter(ITextViewer viewer, int offset) throws BadLocationException {
        if (fields.isEmpty()) {
            return new Point(offset + exit, 0);
        }
        LinkedModeModel model = new LinkedModeModel();
        for (Map.Entry<Integer, List<Span>> field : fields.entrySet()) {
            LinkedPositionGroup group = new LinkedPositionGroup();
            for (Span span : field.getValue()) {
                int stop = group.isEmpty() ? field.getKey() : LinkedPositionGroup.NO_STOP;
                group.addPosition(
                        new LinkedPosition(viewer.getDocument(), offset + span.offset(), span.length(), stop));
            }
            model.addGroup(group);
        }
        model.forceInstall();
        LinkedModeUI mode = new LinkedModeUI(model, viewer);
        mode.setExitPosition(viewer, offset + exit, 0, Integer.MAX_VALUE);
        mode.enter();
        IRegion first = mode.getSelectedRegion();
        return new Point(first.getOffset(), first.getLength());
    }
}
