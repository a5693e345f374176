package dev.surmise.ui.regex.dialog;

import dev.surmise.regex.Regex;
import dev.surmise.regex.RepairOutcome.Ending;
import dev.surmise.regex.RepairTask;
import dev.surmise.ui.Failures;
import dev.surmise.ui.Forms;
import dev.surmise.ui.regex.change.RepairRefactoring;
import dev.surmise.ui.regex.change.Subject;
import dev.surmise.ui.regex.request.Judge;
import dev.surmise.ui.regex.run.RepairJob;
import dev.surmise.ui.regex.run.Result;
import dev.surmise.ui.regex.source.RegexSite;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.wizard.IWizardPage;
import org.eclipse.ltk.ui.refactoring.UserInputWizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;

/** Sets up a repair, runs it, and shows what came of it. It is complete once there is a change to apply. */
final class RepairPage extends UserInputWizardPage implements RepairJob.Listener {
    private final RepairRefactoring refactoring;
    private final Subject subject;
    private final boolean hasJUnit;
    private ModeChoice modes;
    private OracleChoice oracle;
    private ExampleEntry entry;
    private ExamplesTable examples;
    private Button start;
    private Button stop;
    private Limits limits;
    private Interview interview;
    private Comparison comparison;
    private RepairJob job;
    private String repaired;
    private int generation;

    RepairPage(RepairRefactoring refactoring, boolean hasJUnit) {
        super("repair");
        this.refactoring = refactoring;
        this.hasJUnit = hasJUnit;
        subject = refactoring.subject();
        repaired = subject.pattern();
    }

    @Override
    public void createControl(Composite parent) {
        Composite page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().applyTo(page);
        Draft draft = Draft.of(subject);
        modes = new ModeChoice(page, subject, this::reset);
        oracle = new OracleChoice(
                page, JavaCore.create(subject.file().getProject()), draft.judge(), this::reset, this::start);
        Composite group = Forms.group(page, "Examples, which outrank the oracle", 5);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(group);
        entry = new ExampleEntry(
                group,
                original(),
                subject.call(),
                example -> examples.put(example),
                problem -> setMessage(problem, WARNING));
        examples = new ExamplesTable(group, original(), this::reset);
        examples.adopt(draft.examples());
        Composite buttons = Forms.row(page, 6);
        start = Forms.button(buttons, "&Repair", this::start);
        stop = Forms.button(buttons, "St&op", () -> job.cancel());
        limits = new Limits(buttons);
        interview = new Interview(page, answers -> run(new Judge.Person(), answers));
        comparison = new Comparison(page, subject.pattern());
        subject.site().ifPresent(site -> createTestChoice(page, site));
        setControl(page);
        Dialog.applyDialogFont(page);
        reset();
        page.addDisposeListener(event -> {
            abandon();
            keepDraft();
        });
    }

    @Override
    public IWizardPage getNextPage() {
        return catchUp() ? super.getNextPage() : this;
    }

    @Override
    protected boolean performFinish() {
        return catchUp() && super.performFinish();
    }

    private boolean catchUp() {
        try {
            refactoring.catchUp();
            return true;
        } catch (CoreException refusal) {
            Failures.tell(
                    RepairWizard.REFUSED,
                    refusal.getMessage() + " The new regex stays in the dialog, where you can copy it.");
            return false;
        }
    }

    private void createTestChoice(Composite page, RegexSite site) {
        String remark = site.extraction()
                .map(extraction -> ", and move the regex to the constant "
                        + extraction.field().name() + " for it")
                .orElse(site.field().isPresent() ? "" : " (of a copy: the regex is in no static field)");
        Button test = new Button(page, SWT.CHECK);
        test.setText("Write a JUnit &test" + (hasJUnit ? remark : " (needs JUnit Jupiter on the build path)"));
        test.setEnabled(hasJUnit);
        test.addListener(SWT.Selection, event -> refactoring.setWithTest(test.getSelection()));
    }

    private void keepDraft() {
        adoptAnswers();
        Draft draft =
                new Draft(oracle.judge(modes.mode()).orElse(subject.request().judge()), examples.rows());
        List.of(subject.pattern(), repaired).forEach(pattern -> draft.keep(subject, pattern));
    }

    private void adoptAnswers() {
        examples.adopt(Example.of(interview.takeAnswers(), List.of()));
    }

    private Regex original() {
        return new Regex(subject.pattern(), modes.mode());
    }

    private void start() {
        if (limits.error().isPresent()) {
            setMessage(limits.error().get(), WARNING);
            return;
        }
        if (entry.isPending()) {
            setMessage("The string that you typed is not an example yet. Add it, or clear the field.", WARNING);
            return;
        }
        adoptAnswers();
        Optional<Judge> judge = oracle.judge(modes.mode()).filter(chosen -> !(chosen instanceof Judge.Nobody));
        if (judge.isPresent()) {
            run(judge.get(), Map.of());
        } else if (examples.rows().isEmpty()) {
            setMessage("Name an oracle, choose Ask me, or add an example.", WARNING);
        } else {
            oracle.chooseOnlyExamples();
            run(new Judge.Nobody(), Map.of());
        }
    }

    private void run(Judge judge, Map<String, Boolean> earlier) {
        reset();
        RepairTask task = new RepairTask(
                Optional.of(subject.pattern()), modes.mode(), examples.verdicts(), examples.expectations(), List.of());
        Display display = getShell().getDisplay();
        int own = generation;
        job = new RepairJob(
                task,
                limits.settings(),
                judge,
                subject.folder(),
                earlier,
                this,
                event -> display.asyncExec(() -> {
                    if (own == generation) {
                        event.run();
                    }
                }));
        setRunning(true);
        setMessage(
                (judge instanceof Judge.Person ? "Press Y or N, or U to undo an answer." : "Repairing…")
                        + " Stop keeps the best regex so far.",
                INFORMATION);
        job.schedule();
    }

    /** Stops the job, and drops what it has yet to say. */
    private void abandon() {
        generation++;
        if (job != null) {
            job.cancel();
        }
    }

    private void reset() {
        abandon();
        setRunning(false);
        comparison.clear();
        entry.use(original());
        examples.compare(original(), Optional.empty());
        setPageComplete(false);
        setMessage("Choose an oracle or add examples, and press Repair.\n" + oracle.explanation(), NONE);
    }

    private void setRunning(boolean running) {
        start.setEnabled(!running);
        stop.setEnabled(running);
        interview.end();
    }

    @Override
    public void candidate(String pattern) {
        comparison.show(pattern);
        examples.compare(original(), Optional.of(new Regex(pattern, modes.mode())));
    }

    @Override
    public void question(String text, Consumer<Boolean> answer) {
        interview.ask(text, modes.mode(), answer);
    }

    @Override
    public void failed(String message) {
        reset();
        comparison.report(message);
        setMessage("The repair failed. The report says why.", ERROR);
    }

    @Override
    public void finished(Result result) {
        Ending ending = result.outcome().ending();
        if (ending == Ending.ORACLE_FAILED) {
            failed(result.outcome().cause());
            return;
        }
        String pattern = result.regex().pattern();
        setRunning(false);
        candidate(pattern);
        comparison.report(result.report());
        boolean changed = !pattern.equals(subject.pattern());
        repaired = pattern;
        refactoring.setResult(result);
        setPageComplete(changed);
        try {
            subject.request().rewrite().editTo(pattern);
        } catch (CoreException refusal) {
            // OK stays on, since the file may yet be put right.
            comparison.report(refusal.getMessage() + "\n" + result.report());
            setMessage("The repair cannot be applied to the file as it is. The report says why.", ERROR);
            return;
        }
        if (ending == Ending.CONFIRMED
                && result.met().size() == examples.expectations().size()) {
            setMessage(
                    changed
                            ? "The new regex agrees with every string tried. Check what it newly accepts and rejects."
                            : "The regex already agrees with every string tried.",
                    INFORMATION);
        } else {
            setMessage("This regex is not confirmed. The report says why.", WARNING);
        }
    }
}
