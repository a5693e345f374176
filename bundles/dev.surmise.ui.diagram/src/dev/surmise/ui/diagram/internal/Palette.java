package dev.surmise.ui.diagram.internal;

import dev.surmise.diagram.Ink;
import java.util.Locale;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.themes.IThemeManager;

/** The colours of the inks. None needs disposing. */
public final class Palette {
    private static final String PREFIX = "dev.surmise.ui.diagram.";

    private Palette() {}

    public static Color themed(Ink ink) {
        return themes().getCurrentTheme()
                .getColorRegistry()
                .get(PREFIX + ink.name().toLowerCase(Locale.ROOT));
    }

    public static Color light(Ink ink) {
        int rgb = Integer.decode(ink.hex());
        return new Color(rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff);
    }

    /** Runs an action when a colour changes, for as long as a control lives. */
    static void onChange(Control control, Runnable action) {
        IPropertyChangeListener listener = event -> {
            if (event.getProperty().startsWith(PREFIX)
                    || event.getProperty().equals(IThemeManager.CHANGE_CURRENT_THEME)) {
                action.run();
            }
        };
        themes().addPropertyChangeListener(listener);
        control.addDisposeListener(event -> themes().removePropertyChangeListener(listener));
    }

    private static IThemeManager themes() {
        return PlatformUI.getWorkbench().getThemeManager();
    }
}
