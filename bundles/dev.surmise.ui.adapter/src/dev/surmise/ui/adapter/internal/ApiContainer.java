package dev.surmise.ui.adapter.internal;

import dev.surmise.ui.BundleContainer;
import org.eclipse.core.runtime.IPath;

/** The library that adapters compile against. */
public final class ApiContainer extends BundleContainer {
    static final IPath PATH = IPath.forPosix("dev.surmise.API");

    public ApiContainer() {
        super("dev.surmise.api", "Surmise API");
    }
}
