package dev.surmise.ui.editor;

import dev.surmise.ui.editor.outline.OutlineFactory;
import org.eclipse.core.runtime.IAdapterFactory;
import org.eclipse.core.runtime.Platform;
import org.eclipse.ui.texteditor.ITextEditor;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;

/** Offers the outline. Declaring it in plugin.xml would start this bundle for any file in the Generic Editor. */
public final class Activator implements BundleActivator {
    private final IAdapterFactory outlines = new OutlineFactory();

    @Override
    public void start(BundleContext context) {
        Platform.getAdapterManager().registerAdapters(outlines, ITextEditor.class);
    }

    @Override
    public void stop(BundleContext context) {
        Platform.getAdapterManager().unregisterAdapters(outlines);
    }
}
