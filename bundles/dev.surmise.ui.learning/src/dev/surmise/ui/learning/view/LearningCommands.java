package dev.surmise.ui.learning.view;

import dev.surmise.timed.learning.Candidate;
import dev.surmise.timed.learning.Mutation;
import dev.surmise.ui.debug.Replays;
import dev.surmise.ui.learning.apply.ApplyToSource;
import dev.surmise.ui.learning.run.LearningRun;
import dev.surmise.ui.learning.run.Subject;
import dev.surmise.ui.report.ViewCommands;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.ide.IDE;

/** The commands of the Learning view. They act on what it has selected, and work for as long as it is open. */
final class LearningCommands {
    static final String PREFIX = "dev.surmise.ui.learning.";

    private final LearningView view;
    private final ViewCommands commands;
    private long mutations;

    LearningCommands(LearningView view) {
        this.view = view;
        commands = new ViewCommands(view.getViewSite());
        add("pause", LearningRun::isActive, (run, event) -> run.setPaused(!run.isPaused()));
        add("cancel", LearningRun::isActive, (run, event) -> run.cancel());
        add(
                "continue",
                run -> run.isPaused() || (!run.isActive() && view.candidate().isPresent()),
                (run, event) -> goOn(run));
        add("next", run -> view.candidate().isPresent(), (run, event) -> view.selectNextIndividual());
        add("mutate", run -> view.candidate().isPresent(), (run, event) -> mutate(event.getParameter("mutation")));
        add("edit", run -> view.candidate().isPresent(), (run, event) -> edit());
        add(
                "save",
                run -> run.saving().isPossible(),
                (run, event) -> SavedRuns.save(view.getSite().getShell(), run));
        add(
                "debug",
                run -> view.shownRun().isPresent() && run.subject().system().isPresent(),
                (run, event) -> debug(run.subject()));
        add(
                "apply",
                run -> view.automaton().isPresent(),
                (run, event) -> ApplyToSource.open(
                        view.getSite().getShell(),
                        run.subject(),
                        view.automaton().orElseThrow(),
                        view.showsConfirmedResult()));
    }

    void update() {
        commands.update();
    }

    void dispose() {
        commands.dispose();
    }

    private void goOn(LearningRun run) {
        if (run.isPaused() && view.followsTheRun()) {
            run.setPaused(false);
        } else if (IDE.saveAllEditors(new IResource[] {run.subject().file().getProject()}, true)) {
            view.candidate().ifPresent(run::continueFrom);
            view.follow();
        }
    }

    /** A repair of a large automaton takes a moment, so it runs as a job. */
    private void mutate(String name) {
        Mutation mutation = name == null ? Mutation.REPAIR : Mutation.valueOf(name);
        Candidate parent = view.candidate().orElseThrow();
        Display display = view.getSite().getShell().getDisplay();
        long seed = ++mutations;
        Job.create(mutation.title(), (ICoreRunnable) monitor -> {
                    Optional<Individual> mutant = parent.mutate(mutation, seed).map(it -> Individual.of("mutant", it));
                    display.asyncExec(() -> mutant.ifPresentOrElse(
                            view::add, () -> view.note("'" + mutation.title() + "' finds nothing to change here.")));
                })
                .schedule();
    }

    private void edit() {
        HypothesisDialog.edit(view.getSite().getShell(), view.candidate().orElseThrow())
                .ifPresent(edited -> view.add(Individual.of("edited", edited)));
    }

    private void debug(Subject subject) {
        Replays.debug(
                subject.file(),
                subject.name(),
                subject.system().orElseThrow(),
                view.shownRun().orElseThrow());
    }

    private void add(String name, Predicate<LearningRun> applies, BiConsumer<LearningRun, ExecutionEvent> action) {
        commands.addWithEvent(
                PREFIX + name,
                () -> view.run().filter(applies).isPresent(),
                event -> view.run().filter(applies).ifPresent(run -> action.accept(run, event)));
    }
}
