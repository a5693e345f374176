package dev.surmise.ui.infer.wizard;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.AutomatonBlock;
import dev.surmise.lang.Specification;
import dev.surmise.lang.Specifications;
import dev.surmise.lang.checking.SpecCheck;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.ui.infer.run.CallCheck;
import dev.surmise.ui.infer.run.Check;
import dev.surmise.ui.infer.run.CheckTracesJob;
import dev.surmise.ui.infer.run.MachineLogCheck;
import dev.surmise.ui.infer.run.TimedLogCheck;
import dev.surmise.ui.wizard.FormPage;
import dev.surmise.ui.wizard.Memory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.jdt.core.IType;
import org.eclipse.jface.wizard.IWizardPage;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.ide.IDE;

/** Asks for logs and how to read them, or for a class and what to run, and starts their check against an automaton. */
public final class CheckWizard extends Wizard {

    private final IFile spec;
    private final Specification content;
    private final SpecCheck check;
    private final TraceChoicePage choice;
    private final LogPage traces;
    private final TimedLogPage timedLogs;
    private final Map<IType, ClassPage> classPages = new HashMap<>();

    /**
     * Parses the text, so it is best made in the background.
     *
     * @throws BadInputException if the text has errors, or no automaton with locations
     */
    public CheckWizard(IFile spec, String text) throws BadInputException {
        this.spec = spec;
        content = Specifications.parse(text);
        check = new SpecCheck(content, Optional.of(text));
        List<String> automata = Stream.concat(
                        content.machines().stream().map(NamedMachine::name),
                        content.automata().stream()
                                .filter(it -> it.automaton().isPresent())
                                .map(AutomatonBlock::name))
                .toList();
        if (automata.isEmpty()) {
            throw new BadInputException(
                    "nothing-to-check", "It has no automaton with locations to hold a log against.");
        }
        choice = new TraceChoicePage(spec, automata, name -> machine(name).isPresent(), this::preview);
        traces = new LogPage(choice.logs());
        timedLogs = new TimedLogPage(Memory.of(spec));
    }

    @Override
    public void addPages() {
        setWindowTitle("Check Traces");
        List.of(choice, traces, timedLogs).forEach(this::addPage);
    }

    private void preview(List<IFile> logs) {
        traces.setFiles(logs);
    }

    private Optional<NamedMachine> machine(String name) {
        return content.machines().stream().filter(it -> it.name().equals(name)).findFirst();
    }

    private FormPage readingPage() {
        return callsPage()
                .map(FormPage.class::cast)
                .orElse(machine(choice.automaton()).isPresent() ? traces : timedLogs);
    }

    /** Each class has its own tests and remembered choices. */
    private Optional<ClassPage> callsPage() {
        return choice.recordedClass()
                .map(chosen -> classPages.computeIfAbsent(chosen, type -> {
                    ClassPage page = ClassPage.forCheck(choice.project(), type, spec);
                    page.setWizard(this);
                    return page;
                }));
    }

    @Override
    public IWizardPage getNextPage(IWizardPage page) {
        return page == choice ? readingPage() : null;
    }

    @Override
    public boolean canFinish() {
        return choice.isPageComplete() && readingPage().isPageComplete();
    }

    @Override
    public boolean performFinish() {
        Optional<ClassPage> calls = callsPage();
        if (!calls.map(ClassPage::saveEditors)
                .orElseGet(() -> IDE.saveAllEditors(choice.logs().toArray(IResource[]::new), true))) {
            return false;
        }
        choice.remember();
        readingPage().remember();
        Check chosen = machine(choice.automaton())
                .<Check>map(it -> calls.isPresent()
                        ? new CallCheck(it, calls.get().source())
                        : new MachineLogCheck(it, traces.source()))
                .orElseGet(this::timedCheck);
        new CheckTracesJob(spec, chosen).start();
        return true;
    }

    private Check timedCheck() {
        AutomatonBlock block = content.automata().stream()
                .filter(it -> it.name().equals(choice.automaton()))
                .findFirst()
                .orElseThrow();
        return new TimedLogCheck(spec, check, block, choice.logs(), timedLogs.format(), timedLogs.tolerance());
    }
}
