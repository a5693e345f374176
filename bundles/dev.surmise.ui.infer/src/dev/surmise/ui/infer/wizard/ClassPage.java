package dev.surmise.ui.infer.wizard;

import dev.surmise.ui.infer.source.Calls;
import dev.surmise.ui.infer.source.Driver;
import dev.surmise.ui.wizard.Memory;
import dev.surmise.worker.recording.MethodFilter;
import dev.surmise.worker.recording.Program;
import dev.surmise.worker.recording.RecordingTask;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IType;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.ide.IDE;

/** Asks which of the project's code is to run while the calls on a class are recorded. */
final class ClassPage extends SourcePage {
    private static final String DRIVERS = "drivers";

    private final IJavaProject project;
    private final IType type;
    private final Memory memory;
    private DriverTable drivers;
    private Text arguments;
    private Text include;
    private Text exclude;
    private Text stopAfter;

    ClassPage(IJavaProject project, IType type) {
        this(project, type, memory(project, type));
    }

    /** What is checked may be faulty, so the next inference must not start with it. */
    static ClassPage forCheck(IJavaProject project, IType type, IFile spec) {
        return new ClassPage(project, type, memory(project, type).branch("against " + spec.getFullPath()));
    }

    private static Memory memory(IJavaProject project, IType type) {
        return new Memory(project.getElementName() + " " + type.getFullyQualifiedName());
    }

    private ClassPage(IJavaProject project, IType type, Memory memory) {
        super(
                "Calls on " + type.getElementName(),
                "Tick the tests or the main class to run. The calls on each instance are one trace.");
        this.project = project;
        this.type = type;
        this.memory = memory;
        setPageComplete(false);
    }

    @Override
    protected void fill(Composite form) {
        drivers = new DriverTable(form, type.getElementName(), this::validate);
        spread(drivers.control(), 12);
        arguments = field(form, "&Arguments:", "for the main class", memory, "arguments", this::validate);
        include =
                field(form, "&Only methods:", "all, or such as open, read*, close", memory, "include", this::validate);
        exclude = field(form, "&Except methods:", "none, or such as log*", memory, "exclude", this::validate);
        stopAfter =
                field(form, "&Time limit for the run:", "none, or such as 1min", memory, "stopAfter", this::validate);
        setMessage("Looking for tests and main classes in " + project.getElementName() + "…");
        Display display = form.getDisplay();
        Job search = Job.createSystem("Looking for tests and main classes", (ICoreRunnable) monitor -> {
            Runnable outcome = search(monitor);
            display.asyncExec(() -> {
                if (!form.isDisposed()) {
                    outcome.run();
                }
            });
        });
        form.addDisposeListener(event -> search.cancel());
        search.schedule();
    }

    private Runnable search(IProgressMonitor monitor) {
        try {
            List<Driver> found = Driver.find(project, type, monitor);
            return () -> {
                drivers.show(found, memory.list(DRIVERS));
                validate();
            };
        } catch (CoreException e) {
            return () -> setErrorMessage(project.getElementName() + " cannot be searched: " + e.getMessage());
        }
    }

    private void validate() {
        arguments.setEnabled(main().isPresent());
        String none = project.getElementName() + " has no tests and no main class. Write one that uses "
                + type.getElementName() + ".";
        setMessage(drivers.isEmpty() ? none : null, INFORMATION);
        judge(timeLimitError(stopAfter));
        setPageComplete(getErrorMessage() == null && !drivers.ticked().isEmpty());
    }

    private Optional<Driver> main() {
        return drivers.ticked().stream().filter(it -> !it.test()).findFirst();
    }

    @Override
    Memory memory() {
        return memory;
    }

    @Override
    public void remember() {
        super.remember();
        memory.put(DRIVERS, drivers.ticked().stream().map(Driver::key).toList());
    }

    /** Beside the class's source, or for a library's class at the top of the project. */
    @Override
    IPath proposal() {
        IContainer folder =
                type.isBinary() ? project.getProject() : type.getResource().getParent();
        return folder.getFullPath().append(type.getElementName() + "Protocol");
    }

    @Override
    boolean saveEditors() {
        return IDE.saveAllEditors(
                new IResource[] {project.getProject(), type.getJavaProject().getProject()}, true);
    }

    @Override
    Calls source() {
        List<Driver> ticked = drivers.ticked();
        Program program = main().<Program>map(
                        it -> new Program.Main(it.name(), List.of(DebugPlugin.parseArguments(arguments.getText()))))
                .orElseGet(() ->
                        new Program.Tests(ticked.stream().map(Driver::name).toList()));
        var task = new RecordingTask(
                type.getFullyQualifiedName(),
                program,
                new MethodFilter(names(include), names(exclude)),
                timeLimit(stopAfter));
        return new Calls(
                project,
                task,
                Stream.concat(Stream.of(type), ticked.stream().map(Driver::type))
                        .toList());
    }

    private static List<String> names(Text field) {
        return Stream.of(field.getText().split("[,\\s]+"))
                .filter(it -> !it.isEmpty())
                .toList();
    }
}
