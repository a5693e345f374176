package dev.surmise.ui.tests;

import java.util.stream.Stream;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Finds widgets, for tests that work them as a user would. */
public final class Controls {
    private Controls() {}

    /** The control and all that it holds, as far as they are of the type. */
    public static <T> Stream<T> within(Control control, Class<T> type) {
        Stream<T> own = Stream.of(control).filter(type::isInstance).map(type::cast);
        return control instanceof Composite parent
                ? Stream.concat(own, Stream.of(parent.getChildren()).flatMap(child -> within(child, type)))
                : own;
    }
}
