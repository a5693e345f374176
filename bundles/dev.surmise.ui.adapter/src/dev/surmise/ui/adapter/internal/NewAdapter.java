package dev.surmise.ui.adapter.internal;

import dev.surmise.lang.AutomatonBlock;
import dev.surmise.lang.Specifications;
import dev.surmise.ui.Failures;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.adapter.internal.code.AdapterSource;
import dev.surmise.ui.adapter.internal.code.Operation;
import dev.surmise.ui.adapter.internal.code.Subject;
import dev.surmise.ui.change.NewFileChange;
import dev.surmise.worker.SystemSource;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.IPackageFragment;
import org.eclipse.jdt.core.IPackageFragmentRoot;
import org.eclipse.jdt.core.ToolFactory;
import org.eclipse.jdt.core.formatter.CodeFormatter;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.Document;
import org.eclipse.text.edits.TextEdit;

/** The two files that the wizard makes, and what goes into them. */
public record NewAdapter(IPackageFragment place, String name, Subject subject, List<Operation> inputs) {
    public IFile spec() {
        return file(place, automatonName(name) + "." + SpecEditors.EXTENSION);
    }

    public void create() throws CoreException {
        Optional<String> obstacle = obstacle(place, name);
        if (obstacle.isPresent()) {
            throw Failures.refusal(obstacle.get());
        }
        IPackageFragmentRoot folder = (IPackageFragmentRoot) place.getParent();
        new BuildPath(folder).addApi();
        folder.createPackageFragment(place.getElementName(), false, null)
                .createCompilationUnit(name + ".java", adapterText(), false, null);
        spec().create(specText().getBytes(StandardCharsets.UTF_8), IResource.NONE, null);
    }

    /** Names a file that is in the way, also one that the workspace has not noticed yet. */
    static Optional<String> obstacle(IPackageFragment place, String name) {
        return Stream.of(name + ".java", automatonName(name) + "." + SpecEditors.EXTENSION)
                .map(fileName -> file(place, fileName))
                .filter(NewFileChange::isTaken)
                .map(file -> file.getName() + " already exists. Choose another name.")
                .findFirst();
    }

    private String adapterText() throws CoreException {
        Document text = new Document(AdapterSource.write(place.getElementName(), name, subject, inputs));
        TextEdit layout = ToolFactory.createCodeFormatter(place.getJavaProject().getOptions(true))
                .format(CodeFormatter.K_COMPILATION_UNIT, text.get(), 0, text.getLength(), 0, "\n");
        try {
            if (layout != null) {
                layout.apply(text);
            }
        } catch (BadLocationException e) {
            throw new IllegalStateException(e);
        }
        return withLineEndings(text.get());
    }

    private String specText() throws CoreException {
        String className = place.isDefaultPackage() ? name : place.getElementName() + "." + name;
        SystemSource system = new SystemSource.Adapter(className, Optional.empty());
        return withLineEndings(Specifications.print(
                new AutomatonBlock(automatonName(name), Optional.of(system), Optional.empty(), List.of())));
    }

    private String withLineEndings(String text) throws CoreException {
        return text.replace("\n", spec().getLineSeparator(true));
    }

    private static String automatonName(String adapter) {
        return adapter.replaceFirst("(?<=.)Adapter(?=\\d*$)", "");
    }

    private static IFile file(IPackageFragment place, String name) {
        return ((IContainer) place.getResource()).getFile(IPath.forPosix(name));
    }
}
