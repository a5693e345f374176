package dev.surmise.ui.diagram.internal;

import dev.surmise.core.AtomicFile;
import dev.surmise.core.BadInputException;
import dev.surmise.diagram.Box;
import dev.surmise.diagram.Dot;
import dev.surmise.diagram.Emphasis;
import dev.surmise.diagram.Ink;
import dev.surmise.diagram.Painter;
import dev.surmise.diagram.Point;
import dev.surmise.diagram.Scene;
import dev.surmise.diagram.Svg;
import dev.surmise.diagram.timed.UppaalExport;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.ui.Failures;
import dev.surmise.ui.SpecEditors;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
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
    private static final List<String> EXTENSIONS = List.of(".svg", ".png", ".dot", ".xml");
    private static final List<String> FORMATS = List.of("SVG drawing", "PNG image", "Graphviz DOT", "UPPAAL XML");

    /** A PNG has twice the scene's size for dense screens, or less if that would be too many pixels. */
    private static final double PNG_SCALE = 2;

    private static final double MOST_PIXELS = 30e6;
    private static final double LONGEST_SIDE = 16_000;

    private Export() {}

    static void ask(Shell shell, Scene scene, Optional<TimedAutomaton> automaton) {
        List<String> extensions = EXTENSIONS.subList(0, EXTENSIONS.size() - (automaton.isPresent() ? 0 : 1));
        var dialog = new FileDialog(shell, SWT.SAVE);
        dialog.setText(TITLE);
        dialog.setOverwrite(true);
        dialog.setFilterNames(FORMATS.subList(0, extensions.size()).toArray(String[]::new));
        dialog.setFilterExtensions(extensions.stream().map(it -> "*" + it).toArray(String[]::new));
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
        boolean complete = extensions.stream().anyMatch(name.toLowerCase(Locale.ROOT)::endsWith);
        Path file = Path.of(complete ? name : name + extensions.get(Math.max(0, dialog.getFilterIndex())));
        if (!complete
                && Files.exists(file)
                && !MessageDialog.openQuestion(shell, TITLE, file + " exists. Replace it?")) {
            return;
        }
        try {
            write(scene, automaton, file);
        } catch (IOException | BadInputException e) {
            Failures.tell(TITLE, "Could not write " + file + ".\n\n" + e.getMessage());
            return;
        }
        for (IFile inWorkspace : ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(file.toUri())) {
            ICoreRunnable refresh = monitor -> inWorkspace.refreshLocal(IResource.DEPTH_ZERO, monitor);
            Job.createSystem("Refreshing " + inWorkspace.getName(), refresh).schedule();
        }
    }

    /** The file's extension tells the format. UPPAAL XML needs the scene's timed automaton. */
    public static void write(Scene scene, Optional<TimedAutomaton> automaton, Path file)
            throws IOException, BadInputException {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".png")) {
            AtomicFile.write(file, png(scene));
        } else if (name.endsWith(".xml")) {
            AtomicFile.write(file, UppaalExport.of(automaton.orElseThrow(), scene));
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
