package dev.surmise.ui.learning.view;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.lang.AutomatonBlock;
import dev.surmise.lang.Specifications;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.learning.Candidate;
import dev.surmise.ui.HelpPage;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;

/** Lets the user edit a hypothesis as text. It can be accepted only while it has no error. */
final class HypothesisDialog extends TitleAreaDialog {
    private static final String PROMPT =
            "Change it as you like. Continue then goes on from your version, and keeps its names.";

    private final Candidate original;
    private StyledText text;
    private Optional<Candidate> edited = Optional.empty();

    private HypothesisDialog(Shell shell, Candidate original) {
        super(shell);
        this.original = original;
    }

    static Optional<Candidate> edit(Shell shell, Candidate original) {
        HypothesisDialog dialog = new HypothesisDialog(shell, original);
        return HelpPage.LEARNING.open(dialog) == OK ? dialog.edited : Optional.empty();
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Edit Hypothesis");
        TimedAutomaton automaton = original.automaton();
        setTitle("Edit the hypothesis for " + automaton.name());
        setMessage(PROMPT);
        Composite area = (Composite) super.createDialogArea(parent);
        SourceViewer viewer = SpecViewer.create(
                area,
                Specifications.print(
                        new AutomatonBlock(automaton.name(), Optional.empty(), Optional.of(automaton), List.of())));
        text = viewer.getTextWidget();
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(convertWidthInCharsToPixels(110), convertHeightInCharsToPixels(24))
                .applyTo(viewer.getControl());
        Runnable check = this::check;
        viewer.addTextListener(event -> text.getDisplay().timerExec(300, check));
        return area;
    }

    private void check() {
        if (text.isDisposed()) {
            return;
        }
        try {
            List<AutomatonBlock> blocks = Specifications.parse(text.getText()).automata();
            if (blocks.size() != 1 || blocks.get(0).automaton().isEmpty()) {
                throw new BadInputException("no-automaton", "Write one automaton, with at least one location.");
            }
            edited = Optional.of(original.edited(blocks.get(0).automaton().get()));
            setErrorMessage(null);
        } catch (BadInputException e) {
            Problem first = e.problems().get(0);
            edited = Optional.empty();
            setErrorMessage(
                    first.range().map(range -> "Line " + range.line() + ": ").orElse("") + first.message());
        }
        getButton(OK).setEnabled(edited.isPresent());
    }

    @Override
    protected void okPressed() {
        check();
        if (edited.isPresent()) {
            super.okPressed();
        }
    }
}
