package dev.surmise.ui.tests;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.help.IContext;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.help.AbstractHelpUI;

/** Presses F1, and takes the place of the help window to see what would open. */
public final class HelpKey extends AbstractHelpUI {
    public static final String DOCS = "/dev.surmise.ui.help/html/docs/";

    private static final List<String> OPENED = new ArrayList<>();

    /** The pages that open. As in SWT, the key goes to the nearest control that listens. */
    public static List<String> press(Control focus) {
        OPENED.clear();
        Stream.iterate(focus, control -> control != null, Control::getParent)
                .filter(control -> control.isListening(SWT.Help))
                .findFirst()
                .ifPresent(control -> control.notifyListeners(SWT.Help, new Event()));
        return List.copyOf(OPENED);
    }

    @Override
    public void displayContext(IContext context, int x, int y) {
        Stream.of(context.getRelatedTopics()).forEach(topic -> displayHelpResource(topic.getHref()));
    }

    @Override
    public void displayHelpResource(String href) {
        OPENED.add(href);
    }

    @Override
    public void displayHelp() {
        OPENED.add("the contents");
    }

    @Override
    public boolean isContextHelpDisplayed() {
        return false;
    }
}
