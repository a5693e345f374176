package dev.surmise.ui.contracts.wizard;

import dev.surmise.contracts.ContractTask;
import dev.surmise.ui.Forms;
import dev.surmise.ui.change.ResultFile;
import dev.surmise.ui.contracts.request.Operation;
import dev.surmise.ui.contracts.request.Request;
import dev.surmise.ui.contracts.run.ContractJob;
import dev.surmise.ui.contracts.view.ContractsView;
import dev.surmise.ui.testgen.request.Subject;
import dev.surmise.ui.testgen.wizard.FolderField;
import dev.surmise.ui.wizard.JobPage;
import dev.surmise.ui.wizard.Memory;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.IType;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchPage;

/** The dialog's one page. It remembers its fields for each class. */
public final class InferPage extends JobPage {
    private static final String DOUBTED = "doubted";
    private static final long USUAL_SEED = ContractTask.of("").seed();

    private final Subject subject;
    private final IType type;
    private final List<Operation> operations;
    private final Memory memory;
    private final FolderField folder;
    private MethodList methods;
    private MethodList trusted;
    private NetworkFields network;
    private Text time;
    private Text seed;

    public InferPage(Subject subject) throws CoreException {
        super(
                "Contracts of " + subject.name(),
                "Invariants come from the trusted methods. The others are searched for calls that break them.");
        this.subject = subject;
        type = subject.type();
        operations = Operation.of(type, subject.methods());
        memory = new Memory("Contracts of " + project().getName() + "/" + type.getFullyQualifiedName());
        folder = new FolderField(type.getJavaProject());
    }

    @Override
    protected void fill(Composite form) {
        Composite lists = Forms.row(form, 2);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .equalWidth(true)
                .spacing(12, 0)
                .extendedMargins(0, 0, 0, 8)
                .applyTo(lists);
        GridDataFactory.fillDefaults().span(2, 1).grab(true, true).applyTo(lists);
        List<String> doubted = memory.list(DOUBTED);
        Predicate<Operation> isSelected = it -> subject.methods().contains(it.name());
        Predicate<Operation> isTrusted = isSelected.or(it -> !doubted.contains(it.spelling()));
        // A contract would only write down the fault of a method that is in doubt, so each list follows the other.
        methods = new MethodList(
                lists,
                "&Infer contracts for:",
                operations,
                operations.stream().anyMatch(isSelected) ? isSelected : isTrusted.and(Operation::usual),
                () -> {
                    trusted.tick(methods.ticked(), true);
                    validate();
                },
                it -> !trusted.isUnticked(it));
        trusted = new MethodList(
                lists,
                "T&rust:",
                operations.stream().filter(it -> !it.constructor()).toList(),
                isTrusted,
                () -> {
                    methods.tick(trusted.unticked(), false);
                    validate();
                },
                it -> true);
        network = new NetworkFields(
                form,
                type,
                memory,
                field -> browse(field, project(), "Network", "*" + NetworkFields.EXTENSION),
                this::validate);
        folder.create(form, this::validate);
        time = field(form, "&Time limit:", "none, or such as 2min", memory, "time", this::validate);
        seed = seedField(form, USUAL_SEED, memory, this::validate);
        validate();
    }

    @Override
    public void remember() {
        super.remember();
        memory.put(DOUBTED, spellings(trusted.unticked()));
        network.remember();
        folder.remember();
    }

    @Override
    protected IProject project() {
        return type.getJavaProject().getProject();
    }

    @Override
    protected boolean start(IWorkbenchPage workbenchPage) throws CoreException {
        ContractTask task = task();
        Optional<ResultFile> networkFile =
                task.train() ? ResultFile.agreeOn(network.toTrain().orElseThrow(), getShell()) : Optional.empty();
        if (task.train() && networkFile.isEmpty()) {
            return false;
        }
        new ContractJob(new Request(type, task, folder.value(), networkFile), ContractsView.presenter(workbenchPage))
                .start();
        return true;
    }

    private ContractTask task() throws CoreException {
        List<Operation> doubted = trusted.unticked();
        List<Operation> usual = operations.stream()
                .filter(Operation::usual)
                .filter(it -> !doubted.contains(it))
                .toList();
        return new ContractTask(
                type.getFullyQualifiedName(),
                methods.ticked().equals(usual) ? List.of() : spellings(methods.ticked()),
                doubted.isEmpty() ? List.of() : spellings(trusted.ticked()),
                seed(seed.getText()).orElse(USUAL_SEED),
                timeLimit(time),
                network.toTrain().isPresent(),
                network.saved());
    }

    private static List<String> spellings(List<Operation> some) {
        return some.stream().map(Operation::spelling).toList();
    }

    private void validate() {
        try {
            Optional<String> folderError = folder.error();
            judge(listError()
                    .or(() -> network.error(trusted.unticked().isEmpty()))
                    .or(() -> folderError)
                    .or(() -> timeLimitError(time))
                    .or(() -> seedError(seed)));
            setMessage(warning().orElse(null), WARNING);
        } catch (CoreException e) {
            judge(Optional.of(project().getName() + " cannot be read: " + e.getMessage()));
        }
    }

    private Optional<String> listError() {
        if (methods.isBlank()) {
            return Optional.of("Tick a method to infer contracts for.");
        }
        return trusted.isBlank()
                ? Optional.of("Trust a method, since valid objects come from those.")
                : Optional.empty();
    }

    private Optional<String> warning() {
        if (ContractJob.isRunning()) {
            return Optional.of("Finish stops the inference that is under way, and drops its contracts.");
        }
        return subject.methods().stream()
                .filter(name -> operations.stream().noneMatch(it -> it.name().equals(name)))
                .sorted()
                .findFirst()
                .map(name -> "A test cannot call " + name + "(), so it gets no contract.");
    }
}
