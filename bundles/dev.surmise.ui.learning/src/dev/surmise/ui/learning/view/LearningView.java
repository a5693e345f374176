package dev.surmise.ui.learning.view;

import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.learning.Candidate;
import dev.surmise.timed.learning.Outcome;
import dev.surmise.timed.learning.Round;
import dev.surmise.ui.Failures;
import dev.surmise.ui.HelpPage;
import dev.surmise.ui.diagram.Diagrams;
import dev.surmise.ui.diagram.Exhibit;
import dev.surmise.ui.learning.run.LearningRun;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.util.Throttler;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.part.ViewPart;

/** The rounds of the current run, its fitness over the generations, and the individuals of the selected round. */
public final class LearningView extends ViewPart {
    private static final String ID = "dev.surmise.ui.learning.view";
    private static final String EMPTY =
            "Press Learn above an automaton in a .surmise file to watch it being learned here.";
    private static final int REPORT_LINES = 4;

    private final List<Individual> population = new ArrayList<>();
    private Optional<LearningRun> run = Optional.empty();
    private Optional<Outcome> outcome = Optional.empty();
    private List<Round> known = List.of();
    private boolean following = true;
    private Runnable watcher;
    private StyledText status;
    private Rows<Stage> stages;
    private Rows<Individual> individuals;
    private FitnessChart chart;
    private LearningCommands commands;

    /** Shows the view without taking the focus from the editor. Any thread may call it. */
    public static void reveal() {
        PlatformUI.getWorkbench().getDisplay().asyncExec(() -> {
            IWorkbenchWindow active = PlatformUI.getWorkbench().getActiveWorkbenchWindow();
            IWorkbenchWindow window = active == null ? PlatformUI.getWorkbench().getWorkbenchWindows()[0] : active;
            try {
                window.getActivePage().showView(ID, null, IWorkbenchPage.VIEW_VISIBLE);
            } catch (PartInitException e) {
                Failures.unexpected("The Learning view could not be opened.", e);
            }
        });
    }

    @Override
    public void createPartControl(Composite parent) {
        HelpPage.LEARNING.attach(parent);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        status = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
        status.setAlwaysShowScrollBars(false);
        status.setMargins(8, 4, 8, 4);
        status.setCaret(null);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(status);
        SashForm columns = new SashForm(parent, SWT.HORIZONTAL);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(columns);
        stages = Tables.stages(columns, this::stageChosen);
        chart = new FitnessChart(columns);
        individuals = Tables.individuals(columns, this::individualChosen);
        columns.setWeights(47, 18, 35);
        parent.addListener(SWT.Resize, event -> fitStatus());
        commands = new LearningCommands(this);
        watcher = new Throttler(parent.getDisplay(), Duration.ofMillis(100), this::refresh)::throttledExec;
        LearningRun.watch(watcher);
        refresh();
    }

    private void refresh() {
        if (status.isDisposed()) {
            return;
        }
        boolean another = !run.equals(LearningRun.current());
        run = LearningRun.current();
        // The outcome is read first: once there is one, the rounds are complete.
        Optional<Outcome> ended = run.flatMap(LearningRun::outcome);
        List<Round> rounds = run.map(LearningRun::rounds).orElse(List.of());
        if (another || rounds.size() != known.size() || !ended.equals(outcome)) {
            following |= another;
            stages.show(
                    rounds.size() + (ended.isPresent() ? 1 : 0),
                    index -> index < rounds.size()
                            ? Stage.ofRound(rounds, index)
                            : Stage.ofResult(
                                    rounds,
                                    ended.orElseThrow(),
                                    run.orElseThrow().subject()),
                    another ? 0 : known.size());
            known = rounds;
            outcome = ended;
            if (following) {
                stages.select(stages.count() - 1);
                showStage();
            }
        }
        chart.show(run.map(LearningRun::generations).orElse(List.of()), stages.selectedIndex());
        // Sentences run on, to leave the room to the tables. A scenario keeps its lines.
        note(run.map(LearningRun::status).orElse(EMPTY).replace(".\n", ". "));
        commands.update();
    }

    /** Puts a sentence or a report above the tables. */
    void note(String text) {
        if (!status.isDisposed() && !status.getText().equals(text)) {
            status.setText(text);
            fitStatus();
        }
    }

    private void fitStatus() {
        Composite parent = status.getParent();
        int frame = status.computeTrim(0, 0, 0, 0).width + status.getLeftMargin() + status.getRightMargin();
        int wanted = status.computeSize(Math.max(parent.getClientArea().width - frame, 200), SWT.DEFAULT).y;
        int lines = Math.min(REPORT_LINES, (wanted - status.computeTrim(0, 0, 0, 0).height) / status.getLineHeight());
        ((GridData) status.getLayoutData()).heightHint = Math.max(1, lines) * status.getLineHeight();
        parent.layout(true);
    }

    private void stageChosen() {
        following = stages.selectedIndex() == stages.count() - 1;
        showStage();
        refresh();
    }

    private void showStage() {
        population.clear();
        stages.selected().flatMap(Stage::round).map(Individual::ranked).ifPresent(population::addAll);
        individuals.show(population.size(), population::get, 0);
        individuals.select(-1);
        stages.selected()
                .ifPresent(stage -> draw(
                        stage.index() < known.size() ? "round " + stage.title() : "result",
                        stage.automaton(),
                        stage.before()));
    }

    private void individualChosen() {
        following = false;
        individuals
                .selected()
                .ifPresent(it ->
                        draw(it.caption(), it.automaton(), stages.selected().map(Stage::automaton)));
        commands.update();
    }

    private void draw(String what, TimedAutomaton automaton, Optional<TimedAutomaton> before) {
        // While rounds fly by, a stepping bar would only flicker.
        boolean flying = following
                && run.filter(LearningRun::isActive)
                        .filter(it -> !it.isPaused())
                        .isPresent();
        Diagrams.show(
                getSite().getPage(),
                new Exhibit(automaton.name() + ", " + what, automaton, before, flying ? Optional.empty() : shownRun()));
    }

    void add(Individual individual) {
        if (!status.isDisposed()) {
            population.add(individual);
            individuals.show(population.size(), population::get, population.size() - 1);
            individuals.select(population.size() - 1);
            individualChosen();
        }
    }

    void selectNextIndividual() {
        individuals.select((individuals.selectedIndex() + 1) % individuals.count());
        individualChosen();
    }

    /** From now on, selects each new round. */
    void follow() {
        following = true;
    }

    boolean followsTheRun() {
        return following;
    }

    Optional<LearningRun> run() {
        return run;
    }

    /** The selected individual, or else the hypothesis of the selected round. */
    Optional<Candidate> candidate() {
        return individuals
                .selected()
                .map(Individual::candidate)
                .or(() -> stages.selected()
                        .flatMap(Stage::round)
                        .map(round -> round.fittest().get(0)));
    }

    Optional<TimedAutomaton> automaton() {
        return individuals
                .selected()
                .map(Individual::automaton)
                .or(() -> stages.selected().map(Stage::automaton));
    }

    /** The system's run that the selected automaton fails. */
    Optional<Scenario> shownRun() {
        return individuals
                .selected()
                .map(it -> it.candidate().failure())
                .orElseGet(() -> stages.selected().flatMap(Stage::run));
    }

    boolean showsConfirmedResult() {
        return individuals.selected().isEmpty()
                && stages.selected().filter(Stage::confirmed).isPresent();
    }

    @Override
    public void setFocus() {
        stages.setFocus();
    }

    @Override
    public void dispose() {
        if (commands != null) {
            LearningRun.unwatch(watcher);
            commands.dispose();
        }
    }
}
