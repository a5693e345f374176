package dev.surmise.ui.regex.dialog;

import dev.surmise.regex.Mode;
import dev.surmise.regex.Regex;
import dev.surmise.regex.Strings;
import dev.surmise.ui.Forms;
import dev.surmise.ui.regex.source.Call;
import dev.surmise.ui.regex.source.Snippets;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** The fields in which the user types an example. They fill rows of five columns. */
final class ExampleEntry {
    private final Call call;
    private final Consumer<Example> added;
    private final Consumer<String> refused;
    private final Text text;
    private final Text outcome;
    private final Button escapes;
    private final List<Control> outcomeRow;
    private Regex original;
    private String offered = "";

    ExampleEntry(Composite grid, Regex original, Call call, Consumer<Example> added, Consumer<String> refused) {
        this.original = original;
        this.call = call;
        this.added = added;
        this.refused = refused;
        WidgetFactory.label(SWT.NONE).text("Str&ing:").create(grid);
        text = Forms.field(grid);
        Forms.button(grid, "&Accept", () -> addVerdict(true)).setToolTipText("The regex must match this string.");
        Forms.button(grid, "Re&ject", () -> addVerdict(false)).setToolTipText("The regex must not match this string.");
        escapes = WidgetFactory.button(SWT.CHECK)
                .text("Esca&pes")
                .tooltip("Read \\t, \\n and other Java escapes in what you type.")
                .create(grid);
        Label label = WidgetFactory.label(SWT.NONE)
                .text("Ri&ght " + call.noun() + ":")
                .create(grid);
        outcome = Forms.field(grid);
        outcome.setMessage(hint());
        outcome.setToolTipText(hint());
        outcomeRow = List.of(
                label,
                outcome,
                Forms.button(grid, "&Expect", this::addOutcome),
                new Label(grid, SWT.NONE),
                new Label(grid, SWT.NONE));
        escapes.addListener(SWT.Selection, event -> offerOutcome());
        text.addModifyListener(event -> offerOutcome());
        Forms.onEnter(text, () -> {
            if (outcome.isVisible()) {
                outcome.setFocus();
            } else {
                addVerdict(true);
            }
        });
        Forms.onEnter(outcome, this::addOutcome);
        use(original);
    }

    /** A match of the whole string has no extent to expect. */
    void use(Regex regex) {
        original = regex;
        outcomeRow.forEach(control -> Forms.show(control, regex.mode() != Mode.MATCHES));
        offerOutcome();
    }

    /** Whether a string has been typed, but not added. */
    boolean isPending() {
        return !text.getText().isEmpty();
    }

    private String hint() {
        if (call instanceof Call.Split split) {
            return "Quoted, as in \"a\", \"b\"" + (split.limit() == 0 ? "" : ". The limit is " + split.limit() + ".");
        }
        return call instanceof Call.ReplaceAll replace
                ? "After replacing each match by " + Strings.quote(replace.replacement())
                : "The first match in the string";
    }

    /** What the old regex gives is usually nearly right, so it is there to be corrected. */
    private void offerOutcome() {
        if (outcome.getText().equals(offered)) {
            offered = read(text)
                    .filter(string -> !string.isEmpty())
                    .flatMap(string -> original.result(call.expecting(string, List.of(""))))
                    .map(this::spell)
                    .orElse("");
            outcome.setText(offered);
        }
    }

    private String spell(List<String> result) {
        String quoted = Example.Outcome.quoted(result);
        if (call instanceof Call.Split || result.isEmpty()) {
            return quoted;
        }
        return escapes.getSelection() ? quoted.substring(1, quoted.length() - 1) : result.get(0);
    }

    private Optional<String> read(Text field) {
        if (!escapes.getSelection()) {
            return Optional.of(field.getText());
        }
        String quotesEscaped = field.getText().replaceAll("\\G((?:[^\\\\\"]|\\\\.)*+)\"", "$1\\\\\"");
        return Snippets.strings('"' + quotesEscaped + '"').map(strings -> strings.get(0));
    }

    private void addVerdict(boolean right) {
        read(text).ifPresentOrElse(string -> add(new Example.Verdict(string, right)), this::refuseEscape);
    }

    private void addOutcome() {
        Optional<String> string = read(text);
        boolean splits = call instanceof Call.Split;
        Optional<List<String>> expected =
                splits ? Snippets.strings(outcome.getText()) : read(outcome).map(List::of);
        if (string.isPresent() && expected.isPresent()) {
            add(new Example.Outcome(call.expecting(string.get(), expected.get())));
        } else if (splits && expected.isEmpty()) {
            refused.accept("Write the parts as Java strings with commas between them: \"a\", \"b\".");
        } else {
            refuseEscape();
        }
    }

    private void refuseEscape() {
        refused.accept("A backslash begins no Java escape. Write \\\\ for the backslash itself.");
    }

    private void add(Example example) {
        outcome.setText(offered);
        text.setText("");
        text.setFocus();
        added.accept(example);
    }
}
