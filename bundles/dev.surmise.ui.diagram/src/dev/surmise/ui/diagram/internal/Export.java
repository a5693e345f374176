package dev.surmise.ui.diagram.internal;

import dev.surmise.core.AtomicFile;
import dev.surmise.diagram.Box;
import dev.surmise.diagram.Dot;
import dev.surmise.diagram.Emphasis;
import dev.surmise.diagram.Ink;
import dev.surmise.diagram.Painter;
import dev.surmise.diagram.Point;
import dev.surmise.diagram.Scene;
import dev.surmise.diagram.Svg;
import dev.surmise.ui.Failures;
import dev.surmise.ui.SpecEditors;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.PlatformUI;

/** Saves a scene as a file, in the light colours and without selection. */
public final class Export {
    private static final String TITLE = "Export Diagram";
    private static final List<String> EXTENSIONS = List.of(".svg", ".png", ".dot");

    /** A PNG has twice the scene's size for dense screens, or less if that would be too many pixels. */
    private static final double PNG_SCALE = 2;

    private static final double MOST_PIXELS = 30e6;
    private static final double LONGEST_SIDE = 16_000;

    private Export() {}

    static void ask(Shell shell, Scene scene) {
        var dialog = new FileDialog(shell, SWT.SAVE);
        dialog.setText(TITLE);
        dialog.setOverwrite(true);
        dialog.setFilterNames(new String[] {"SVG drawing", "PNG image", "Graphviz DOT"});
        dialog.setFilterExtensions(EXTENSIONS.stream().map(it -> "*" + it).toArray(String[]::new));
        IEditorPart editor = PlatformUI.getWorkbench()
                .getActiveWorkbenchWindow()
                .getActivePage()
                .getActiveEditor();
        SpecEditors.of(editor)
                .flatMap(SpecEditors::file)
                .ifPresent(spec ->
                        dialog.setFilterPath(spec.getParent().getLocation().toOSString()));

        dialog.setFileName(scene.graph().title().replaceAll("[^\\p{L}\\p{N}_-]+", "-"));
        String name = dialog.open();
        if (name == null) {
            return;
        }
        boolean complete = EXTENSIONS.stream().anyMatch(name.toLowerCase(Locale.ROOT)::endsWith);
        Path file = Path.of(complete ? name : name + EXTENSIONS.get(Math.max(0, dialog.getFilterIndex())));
        if (!complete
                && Files.exists(file)
                && !MessageDialog.openQuestion(shell, TITLE, file + " exists. Replace it?")) {
            return;
        }
        try {
            write(scene, file);
        } catch (IOException e) {
            Failures.tell(TITLE, "Could not write " + file + ".\n\n" + e.getMessage());
            return;
        }
        for (IFile inWorkspace : ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(file.toUri())) {
            ICoreRunnable refresh = monitor -> inWorkspace.refreshLocal(IResource.DEPTH_ZERO, monitor);
            Job.createSystem("Refreshing " + inWorkspace.getName(), refresh).schedule();
        }
    }

    /** The file's extension tells the format. */
    public static void write(Scene scene, Path file) throws IOException {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".png")) {
            AtomicFile.write(file, png(scene));
        } else {
            AtomicFile.write(file, name.endsWith(".dot") ? Dot.of(scene.graph()) : Svg.of(scene));
        }
    }

    private static byte[] png(Scene scene) {
        Box bounds = scene.bounds();
        double scale = Math.min(
                Math.min(PNG_SCALE, Math.sqrt(MOST_PIXELS / (bounds.width() * bounds.height()))),
                LONGEST_SIDE / Math.max(bounds.width(), bounds.height()));
        var image = new Image(Display.getCurrent(), (int) Math.ceil(bounds.width() * scale), (int)
                Math.ceil(bounds.height() * scale));
        var gc = new GC(image);
        try (var surface = new SwtSurface(gc, Palette::light, scale, new Point(0, 0))) {
            surface.fill(bounds.grown(2 / scale), 0, Ink.PAPER, 1);
            new Painter(surface, Emphasis.NONE).paint(scene, bounds);
        } finally {
            gc.dispose();
        }
        var loader = new ImageLoader();
        loader.data = new ImageData[] {image.getImageData()};
        image.dispose();
        var bytes = new ByteArrayOutputStream();
        loader.save(bytes, SWT.IMAGE_PNG);
        return bytes.toByteArray();
    }
}
