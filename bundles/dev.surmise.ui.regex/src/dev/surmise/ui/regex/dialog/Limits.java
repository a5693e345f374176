package dev.surmise.ui.regex.dialog;

import dev.surmise.regex.RepairSettings;
import dev.surmise.ui.wizard.FormPage;
import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** The fields for a repair's time limit and seed. They fill four columns. */
final class Limits {
    private final RepairSettings usual = RepairSettings.defaults();
    private final Text timeLimit;
    private final Text seed;

    Limits(Composite row) {
        timeLimit = FormPage.field(row, "Time &limit:", "none, or such as 30s");
        seed = FormPage.field(row, "See&d:", String.valueOf(usual.seed()));
    }

    Optional<String> error() {
        return FormPage.timeLimitError(timeLimit).or(() -> FormPage.seedError(seed));
    }

    RepairSettings settings() {
        return new RepairSettings(
                FormPage.seed(seed.getText()).orElse(usual.seed()),
                usual.maxQueries(),
                FormPage.timeLimit(timeLimit),
                usual.threads());
    }
}
