package dev.surmise.ui.regex.dialog;

import dev.surmise.regex.Mode;
import dev.surmise.regex.RepairOutcome.Ending;
import dev.surmise.regex.RepairTask;
import dev.surmise.ui.regex.change.RepairRefactoring;
import dev.surmise.ui.regex.change.Subject;
import dev.surmise.ui.regex.request.Judge;
import dev.surmise.ui.regex.run.RepairJob;
import dev.surmise.ui.regex.run.Result;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.ltk.ui.refactoring.UserInputWizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;

/** Sets up a repair, runs it, and shows what came of it. It is complete once there is a change to apply. */
final class RepairPage extends UserInputWizardPage implements RepairJob.Listener {
    private final RepairRefactoring refactoring;
    private final Subject subject;
    private final boolean hasJUnit;
    private Combo mode;
    private OracleChoice oracle;
    private ExamplesTable examples;
    private Button start;
    private Button stop;
    private Interview interview;
    private Comparison comparison;
    private RepairJob job;
    private int generation;

    RepairPage(RepairRefactoring refactoring, boolean hasJUnit) {
        super("repair");
        this.refactoring = refactoring;
        this.hasJUnit = hasJUnit;
        subject = refactoring.subject();
    }

    @Override
    public void createControl(Composite parent) {
        Composite page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().applyTo(page);
        createMode(page);
        oracle = new OracleChoice(
                page,
                JavaCore.create(subject.file().getProject()),
                subject.request().judge(),
                this::reset,
                this::start);
        examples = new ExamplesTable(page, this::reset);
        examples.adopt(subject.request().examples());
        Composite buttons = Forms.row(page, 2);
        start = Forms.button(buttons, "&Repair", this::start);
        stop = Forms.button(buttons, "Sto&p", () -> job.cancel());
        interview = new Interview(page, answers -> run(new Judge.Person(), answers));
        comparison = new Comparison(page, subject.pattern());
        if (subject.site().isPresent()) {
            Button test = new Button(page, SWT.CHECK);
            test.setText("Write a JUnit &test from the differing strings"
                    + (hasJUnit ? "" : " (needs JUnit Jupiter on the build path)"));
            test.setEnabled(hasJUnit);
            test.addListener(SWT.Selection, event -> refactoring.setWithTest(test.getSelection()));
        }
        page.addDisposeListener(event -> abandon());
        setControl(page);
        Dialog.applyDialogFont(page);
        reset();
    }

    private void createMode(Composite page) {
        Composite row = Forms.row(page, 3);
        new Label(row, SWT.NONE).setText("The re&gex must:");
        mode = new Combo(row, SWT.READ_ONLY);
        for (Mode each : Mode.values()) {
            mode.add(
                    switch (each) {
                        case MATCHES -> "match the whole string (matches)";
                        case FIND -> "match somewhere in it (find)";
                        case LOOKING_AT -> "match its start (lookingAt)";
                    });
        }
        mode.select(subject.request().regex().mode().ordinal());
        mode.setEnabled(subject.site().isPresent());
        mode.addListener(SWT.Selection, event -> reset());
        WidgetFactory.label(SWT.NONE)
                .text(subject.site()
                        .filter(site -> site.mode().isEmpty())
                        .map(site -> "This file does not show which.")
                        .orElse(""))
                .create(row);
    }

    private Mode mode() {
        return Mode.values()[mode.getSelectionIndex()];
    }

    private void start() {
        examples.adopt(interview.takeAnswers());
        Optional<Judge> judge = oracle.judge(mode()).filter(chosen -> !(chosen instanceof Judge.Nobody));
        if (judge.isPresent()) {
            run(judge.get(), Map.of());
        } else if (examples.examples().isEmpty()
                && subject.request().expectations().isEmpty()) {
            setMessage("Name an oracle, choose Ask me, or add an example.", WARNING);
        } else {
            oracle.chooseOnlyExamples();
            run(new Judge.Nobody(), Map.of());
        }
    }

    private void run(Judge judge, Map<String, Boolean> earlier) {
        reset();
        RepairTask task = new RepairTask(
                Optional.of(subject.pattern()),
                mode(),
                examples.examples(),
                subject.request().expectations(),
                List.of());
        Display display = getShell().getDisplay();
        int own = generation;
        job = new RepairJob(
                task,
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
        setMessage("Repairing… Stop keeps the best regex so far.", INFORMATION);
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
        setPageComplete(false);
        setMessage("Choose an oracle, and press Repair.", NONE);
    }

    private void setRunning(boolean running) {
        start.setEnabled(!running);
        stop.setEnabled(running);
        interview.end();
    }

    @Override
    public void candidate(String pattern) {
        comparison.show(pattern);
    }

    @Override
    public void question(String text, Consumer<Boolean> answer) {
        interview.ask(text, answer);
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
        comparison.show(pattern);
        comparison.report(result.report());
        try {
            subject.request().rewrite().editTo(pattern);
        } catch (CoreException refusal) {
            comparison.report(refusal.getMessage() + "\n" + result.report());
            setMessage("The repair cannot be applied. The report says why.", ERROR);
            return;
        }
        boolean changed = !pattern.equals(subject.pattern());
        refactoring.setResult(result);
        setPageComplete(changed);
        if (ending == Ending.CONFIRMED) {
            setMessage(changed ? "Repaired." : "The regex already agrees with every string tried.", INFORMATION);
        } else {
            setMessage("This regex is not confirmed. The report says why.", WARNING);
        }
    }
}
