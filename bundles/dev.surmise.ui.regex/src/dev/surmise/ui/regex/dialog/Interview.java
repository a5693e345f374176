package dev.surmise.ui.regex.dialog;

import dev.surmise.regex.Mode;
import dev.surmise.regex.Strings;
import dev.surmise.ui.Forms;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Asks the user about one string at a time, and remembers the answers. */
final class Interview {
    private record Question(String text, Consumer<Boolean> answer) {}

    private final Map<String, Boolean> answers = new LinkedHashMap<>();
    private final Consumer<Map<String, Boolean>> replay;
    private final Composite row;
    private final Label count;
    private final StyledText prompt;
    private final Button yes;
    private final Button no;
    private final Button undo;
    private Question open;

    /** After an undo, the repair is replayed with the answers that remain, which leads to the same question. */
    Interview(Composite parent, Consumer<Map<String, Boolean>> replay) {
        this.replay = replay;
        row = Forms.row(parent, 5);
        count = new Label(row, SWT.NONE);
        // On GTK, a read-only Text reports no letter keys.
        prompt = Forms.code(row, SWT.NONE);
        Forms.wide().hint(200, SWT.DEFAULT).applyTo(prompt);
        yes = Forms.button(row, "&Yes (Y)", () -> answer(true));
        no = Forms.button(row, "&No (N)", () -> answer(false));
        undo = Forms.button(row, "&Undo (U)", this::undo);
        List.of(prompt, yes, no, undo)
                .forEach(control -> control.addListener(SWT.KeyDown, event -> {
                    switch (Character.toLowerCase(event.character)) {
                        case 'y' -> answer(true);
                        case 'n' -> answer(false);
                        case 'u' -> undo();
                        default -> {}
                    }
                }));
        end();
    }

    void ask(String text, Mode mode, Consumer<Boolean> answer) {
        open = new Question(text, answer);
        count.setText("Question " + (answers.size() + 1) + ":");
        prompt.setText(
                switch (mode) {
                    case MATCHES -> "Accept " + Strings.quote(text) + "?";
                    case FIND -> "Should there be a match in " + Strings.quote(text) + "?";
                    case LOOKING_AT -> "Should a match begin " + Strings.quote(text) + "?";
                });
        enable(true);
        prompt.setFocus();
    }

    void end() {
        open = null;
        count.setText("Answers: " + answers.size());
        prompt.setText("");
        enable(false);
    }

    /** Hands over the answers, which can then no longer be undone here. */
    Map<String, Boolean> takeAnswers() {
        Map<String, Boolean> taken = new LinkedHashMap<>(answers);
        answers.clear();
        end();
        return taken;
    }

    private void enable(boolean asking) {
        Forms.show(row, asking || !answers.isEmpty());
        prompt.requestLayout();
        count.requestLayout();
        yes.setEnabled(asking);
        no.setEnabled(asking);
        undo.setEnabled(!answers.isEmpty());
    }

    private void answer(boolean verdict) {
        if (open != null) {
            answers.put(open.text(), verdict);
            open.answer().accept(verdict);
            open = null;
            prompt.setText("");
        }
    }

    private void undo() {
        answers.keySet().stream().reduce((earlier, later) -> later).ifPresent(last -> {
            answers.remove(last);
            replay.accept(answers);
        });
    }
}
