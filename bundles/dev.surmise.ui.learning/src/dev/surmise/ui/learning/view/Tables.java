package dev.surmise.ui.learning.view;

import java.util.Locale;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** The columns of the view's two tables. */
final class Tables {
    private Tables() {}

    static Rows<Stage> stages(Composite parent, Runnable selected) {
        Rows<Stage> rows = new Rows<>(parent, "Rounds", selected);
        rows.column("Round", "Each round tests one hypothesis", SWT.LEFT, 0, Stage::title);
        rows.column(
                "Locations",
                "",
                SWT.RIGHT,
                0,
                stage -> number(stage.automaton().locations().size()));
        rows.column(
                "Edges",
                "",
                SWT.RIGHT,
                0,
                stage -> number(stage.automaton().edges().size()));
        rows.column(
                "Tests",
                "Resets of the system since learning began or was last continued",
                SWT.RIGHT,
                0,
                stage -> number(stage.tests()));
        rows.column("Counterexample", "What the system did, and the hypothesis could not", SWT.LEFT, 1, Stage::summary);
        return rows;
    }

    static Rows<Individual> individuals(Composite parent, Runnable selected) {
        Rows<Individual> rows = new Rows<>(parent, "Fittest individuals", selected);
        rows.column(
                "Individual", "The round's population, scored with its counterexample", SWT.LEFT, 1, Individual::title);
        rows.column(
                "Cost",
                "The weighted sum of the other columns. Lower is fitter.",
                SWT.RIGHT,
                0,
                it -> decimal(it.fitness().cost()));
        rows.column(
                "Size",
                "The length of its description, or of its changes to the source",
                SWT.RIGHT,
                0,
                it -> decimal(it.fitness().size()));
        rows.column(
                "Fails",
                "Training traces that it fails, of all",
                SWT.RIGHT,
                0,
                it -> it.fitness().failed() + "/"
                        + (it.fitness().failed() + it.fitness().passed()));
        rows.column(
                "Inputs",
                "Inputs that its failures leave unexplained",
                SWT.RIGHT,
                0,
                it -> number(it.fitness().inputs()));
        rows.column(
                "Outputs",
                "Outputs that its failures leave unexplained",
                SWT.RIGHT,
                0,
                it -> number(it.fitness().outputs()));
        return rows;
    }

    private static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    private static String decimal(double value) {
        return String.format(Locale.ROOT, "%.1f", value);
    }
}
