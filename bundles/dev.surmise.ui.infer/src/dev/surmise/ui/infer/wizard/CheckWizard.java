package dev.surmise.ui.infer.wizard;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.AutomatonBlock;
import dev.surmise.lang.Specification;
import dev.surmise.lang.Specifications;
import dev.surmise.lang.checking.SpecCheck;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.ui.infer.run.CheckTracesJob;
import dev.surmise.ui.infer.run.LogCheck;
import dev.surmise.ui.infer.run.MachineLogCheck;
import dev.surmise.ui.infer.run.TimedLogCheck;
import dev.surmise.ui.wizard.FormPage;
import dev.surmise.ui.wizard.Memory;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.wizard.IWizardPage;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.ide.IDE;

/** Asks for logs and how to read them, and starts their check against an automaton. */
public final class CheckWizard extends Wizard {

    private final IFile spec;
    private final Specification content;
    private final SpecCheck check;
    private final LogChoicePage choice;
    private final LogPage traces;
    private final TimedLogPage timedLogs;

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
        choice = new LogChoicePage(spec, automata, this::preview);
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

    private Optional<NamedMachine> machine() {
        return content.machines().stream()
                .filter(it -> it.name().equals(choice.automaton()))
                .findFirst();
    }

    private FormPage readingPage() {
        return machine().isPresent() ? traces : timedLogs;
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
        if (!IDE.saveAllEditors(choice.logs().toArray(IResource[]::new), true)) {
            return false;
        }
        choice.remember();
        readingPage().remember();
        LogCheck chosen = machine()
                .<LogCheck>map(it -> new MachineLogCheck(it, traces.source()))
                .orElseGet(this::timedCheck);
        new CheckTracesJob(spec, chosen).start();
        return true;
    }

    private LogCheck timedCheck() {
        AutomatonBlock block = content.automata().stream()
                .filter(it -> it.name().equals(choice.automaton()))
                .findFirst()
                .orElseThrow();
        return new TimedLogCheck(spec, check, block, choice.logs(), timedLogs.format(), timedLogs.tolerance());
    }
}
