package dev.surmise.ui.regex.dialog;

import dev.surmise.regex.Mode;
import dev.surmise.ui.Forms;
import dev.surmise.ui.regex.request.Judge;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** Lets the user say who knows which strings are right. */
final class OracleChoice {
    private final IJavaProject project;
    private final Judge preset;
    private final Button named;
    private final Combo kinds;
    private final Text name;
    private final Button search;
    private final Button person;
    private final Button nobody;
    private boolean renamed;

    OracleChoice(Composite parent, IJavaProject project, Judge preset, Runnable changed, Runnable entered) {
        this.project = project;
        this.preset = preset;
        Composite group = Forms.group(parent, "Oracle: who knows which strings are right", 4);
        named = WidgetFactory.button(SWT.RADIO).text("&Compare with").create(group);
        kinds = new Combo(group, SWT.READ_ONLY);
        List.of(OracleKind.values()).forEach(kind -> kinds.add(kind.label));
        name = Forms.field(group);
        search = Forms.button(group, "&Search…", this::search);
        person = WidgetFactory.button(SWT.RADIO).text("As&k me").create(group);
        nobody = WidgetFactory.button(SWT.RADIO).text("Only the e&xamples").create(group);

        OracleKind kind = OracleKind.of(preset).orElse(OracleKind.METHOD);
        kinds.select(kind.ordinal());
        name.setText(kind.text(preset).orElse(""));
        select(preset instanceof Judge.Person ? person : preset instanceof Judge.Nobody ? nobody : named);
        (named.getSelection() ? name : person.getSelection() ? person : nobody).setFocus();

        Runnable rename = () -> {
            renamed = true;
            select(named);
            changed.run();
        };
        kinds.addListener(SWT.Selection, event -> rename.run());
        name.addModifyListener(event -> rename.run());
        Forms.onEnter(name, entered);
        radios().forEach(radio -> radio.addListener(SWT.Selection, event -> {
            if (radio.getSelection()) {
                select(radio);
                changed.run();
            }
        }));
    }

    /** Empty if an oracle has yet to be named. */
    Optional<Judge> judge(Mode mode) {
        if (!named.getSelection()) {
            return Optional.of(person.getSelection() ? new Judge.Person() : new Judge.Nobody());
        }
        if (name.getText().isBlank()) {
            return Optional.empty();
        }
        // The preset may hold more than the field shows, such as a URL's pause.
        return Optional.of(renamed ? kind().judge(name.getText(), mode) : preset);
    }

    void chooseOnlyExamples() {
        select(nobody);
    }

    /** How the chosen oracle works. */
    String explanation() {
        if (named.getSelection()) {
            return kind().explanation;
        }
        return person.getSelection()
                ? "You answer for one string at a time. An example that the regex misjudges saves questions."
                : "The repair is a small change that fits the examples.";
    }

    private void search() {
        MethodSearch.choose(name.getShell(), project).ifPresent(name::setText);
        name.setFocus();
    }

    private OracleKind kind() {
        return OracleKind.values()[kinds.getSelectionIndex()];
    }

    private List<Button> radios() {
        return List.of(named, person, nobody);
    }

    private void select(Button chosen) {
        radios().forEach(radio -> radio.setSelection(radio == chosen));
        name.setMessage("such as " + kind().sample);
        search.setEnabled(kind() == OracleKind.METHOD && project.exists());
    }
}
