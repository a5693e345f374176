package dev.surmise.ui.diagram.internal;

import dev.surmise.core.AtomicFile;
import dev.surmise.core.BadInputException;
import dev.surmise.diagram.Dot;
import dev.surmise.diagram.Scene;
import dev.surmise.diagram.Svg;
import dev.surmise.diagram.timed.UppaalExport;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.ui.Failures;
import dev.surmise.ui.SpecEditors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.PlatformUI;

/** Saves a scene as a file, in the light colours and without selection. */
public final class Export {
    private static final String TITLE = "Export Diagram";
    private static final List<String> EXTENSIONS = List.of(".svg", ".png", ".dot", ".xml");
    private static final List<String> FORMATS = List.of("SVG drawing", "PNG image", "Graphviz DOT", "UPPAAL XML");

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
        Job.create("Exporting " + file.getFileName(), (ICoreRunnable) monitor -> export(scene, automaton, file))
                .schedule();
    }

    private static void export(Scene scene, Optional<TimedAutomaton> automaton, Path file) throws CoreException {
        try {
            write(scene, automaton, file);
        } catch (IOException | BadInputException e) {
            Failures.tell("Cannot Export", file + " could not be written. " + e.getMessage());
            return;
        }
        for (IFile inWorkspace : ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(file.toUri())) {
            inWorkspace.refreshLocal(IResource.DEPTH_ZERO, null);
        }
    }

    /** The file's extension tells the format. UPPAAL XML needs the scene's timed automaton. */
    public static void write(Scene scene, Optional<TimedAutomaton> automaton, Path file)
            throws IOException, BadInputException {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".png")) {
            AtomicFile.write(file, Png.of(scene));
        } else if (name.endsWith(".xml")) {
            AtomicFile.write(file, UppaalExport.of(automaton.orElseThrow(), scene));
        } else {
            AtomicFile.write(file, name.endsWith(".dot") ? Dot.of(scene.graph()) : Svg.of(scene));
        }
    }
}
