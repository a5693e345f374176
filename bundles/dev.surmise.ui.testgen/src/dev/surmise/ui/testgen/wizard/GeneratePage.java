package dev.surmise.ui.testgen.wizard;

import dev.surmise.testgen.TestTask;
import dev.surmise.ui.Builds;
import dev.surmise.ui.Forms;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.testgen.request.Inputs;
import dev.surmise.ui.testgen.request.Request;
import dev.surmise.ui.testgen.request.Scope;
import dev.surmise.ui.testgen.request.TestFolder;
import dev.surmise.ui.testgen.run.GenerateJob;
import dev.surmise.ui.testgen.view.ReportView;
import dev.surmise.ui.wizard.JobPage;
import dev.surmise.ui.wizard.Memory;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchPage;

/** The dialog's one page. It remembers its fields for each project. */
public final class GeneratePage extends JobPage {
    private final List<Scope> scopes;
    private final IJavaProject project;
    private final Memory memory;
    private final FolderField folder;
    private Combo scope;
    private Text time;
    private Text evaluations;
    private Text seed;
    private Text spec;
    private Text advice;

    public GeneratePage(List<Scope> scopes) throws JavaModelException {
        super("JUnit Tests", "Surmise searches for tests in the background, and shows them before it adds them.");
        this.scopes = List.copyOf(scopes);
        project = scopes.get(0).project();
        memory = FolderField.memory(project);
        folder = new FolderField(project);
    }

    @Override
    protected void fill(Composite form) {
        scope = combo(
                form,
                "Tests f&or:",
                SWT.READ_ONLY,
                scopes.stream().map(Scope::label).toList());
        scope.select(0);
        folder.create(form, this::validate);
        time = field(form, "&Time limit per class:", "", memory, "time", this::validate);
        evaluations =
                field(form, "Most t&ries per class:", "no limit, or such as 50000", memory, "tries", this::validate);
        evaluations.setToolTipText(
                "Without a time limit, the same number of tries and the same seed give the same tests");
        seed = seedField(form, usual().seed(), memory, this::validate);
        Composite row = Forms.row(label(form, "S&pecification:"), 2);
        spec = Forms.field(row);
        spec.setMessage("none, or one with grammars and state machines");
        spec.setText(memory.get("spec").orElse(""));
        spec.addModifyListener(event -> validate());
        Forms.button(row, "&Browse…", () -> browse(spec, project(), "Specification", "*." + SpecEditors.EXTENSION));
        advice = WidgetFactory.text(SWT.MULTI | SWT.READ_ONLY | SWT.WRAP).create(form);
        advice.setBackground(form.getBackground());
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, true)
                .indent(0, 8)
                .hint(convertWidthInCharsToPixels(70), SWT.DEFAULT)
                .applyTo(advice);
        validate();
    }

    @Override
    public void remember() {
        super.remember();
        folder.remember();
        memory.put("spec", spec.getText());
    }

    @Override
    protected IProject project() {
        return project.getProject();
    }

    @Override
    protected boolean start(IWorkbenchPage workbenchPage) throws CoreException {
        new GenerateJob(request(), ReportView.presenter(workbenchPage)).start();
        return true;
    }

    /** @throws CoreException with a message for the user, if the specification is of no use */
    private Request request() throws CoreException {
        Optional<Integer> tries = count(evaluations);
        return new Request(
                scopes.get(scope.getSelectionIndex()),
                folder.value(),
                timeLimit(time).or(() -> usual().timeLimit().filter(it -> tries.isEmpty())),
                tries.map(Long::valueOf).orElse(usual().evaluations()),
                seed(seed.getText()).orElse(usual().seed()),
                spec().isPresent() ? Inputs.read(spec().get()) : Inputs.NONE);
    }

    private void validate() {
        String usualTime = usual().timeLimit().map(it -> it.toSeconds() + "s").orElseThrow();
        time.setMessage(value(evaluations).isEmpty() ? usualTime : "no limit");
        try {
            Optional<String> obstacle = folder.error();
            judge(obstacle.or(() -> timeLimitError(time))
                    .or(() -> seedError(seed))
                    .or(this::otherError));
            advice.setText(obstacle.isPresent() ? "" : advice(folder.value()));
            setMessage(warning().orElse(null), WARNING);
        } catch (CoreException e) {
            judge(Optional.of(project.getElementName() + " cannot be read: " + e.getMessage()));
        }
    }

    private Optional<String> otherError() {
        if (value(evaluations).isPresent() && count(evaluations).isEmpty()) {
            return Optional.of("Enter a number of tries such as 50000, or none.");
        }
        return value(spec)
                .filter(it -> spec().isEmpty())
                .map(it -> "Enter a .surmise file of " + project.getElementName() + ", or none.");
    }

    private Optional<String> warning() throws CoreException {
        if (GenerateJob.isRunning()) {
            return Optional.of("Finish stops the search that is under way, and drops its tests.");
        }
        return Builds.hasErrors(project.getProject())
                ? Optional.of(project.getElementName() + " has compile errors. A class that has some gets no tests.")
                : Optional.empty();
    }

    private static String advice(TestFolder folder) throws JavaModelException {
        return Stream.concat(
                        folder.newEntry().map(it -> folder.path() + " becomes a source folder for tests.").stream(),
                        folder.junitEntry().map(it -> folder.junitAdvice()).stream())
                .collect(Collectors.joining("\n"));
    }

    private Optional<IFile> spec() {
        return value(spec)
                .filter(it -> it.endsWith("." + SpecEditors.EXTENSION))
                .map(it -> project.getProject().findMember(IPath.fromOSString(it)))
                .filter(IFile.class::isInstance)
                .map(IFile.class::cast);
    }

    private static TestTask usual() {
        return TestTask.of("");
    }
}
