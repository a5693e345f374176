package dev.surmise.ui.editor.text;

import dev.surmise.lang.editing.Symbol;
import java.util.Locale;
import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.graphics.Image;

/** The pictures of the things in a specification. */
public final class Icons {
    private Icons() {}

    /** Shared, so callers do not dispose it. */
    public static Image of(Symbol.Kind kind) {
        String path = "icons/" + kind.name().toLowerCase(Locale.ROOT) + ".png";
        String key = "dev.surmise.ui.editor/" + path;
        ImageRegistry registry = JFaceResources.getImageRegistry();
        if (registry.getDescriptor(key) == null) {
            registry.put(
                    key,
                    ResourceLocator.imageDescriptorFromBundle(Icons.class, path).orElseThrow());
        }
        return registry.get(key);
    }
}
