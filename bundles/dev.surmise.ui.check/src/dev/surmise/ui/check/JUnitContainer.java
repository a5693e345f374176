package dev.surmise.ui.check;

import dev.surmise.ui.BundleContainer;
import org.eclipse.core.runtime.IPath;

/** The library behind {@code Surmise.check}. */
public final class JUnitContainer extends BundleContainer {
    static final IPath PATH = IPath.forPosix("dev.surmise.JUNIT");
    static final String NAME = "Surmise JUnit";

    public JUnitContainer() {
        super("dev.surmise.junit", NAME);
    }
}
