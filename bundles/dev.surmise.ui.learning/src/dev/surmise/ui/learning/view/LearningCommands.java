package dev.surmise.ui.learning.view;

import dev.surmise.timed.learning.Candidate;
import dev.surmise.timed.learning.Mutation;
import dev.surmise.ui.debug.Replays;
import dev.surmise.ui.learning.apply.ApplyToSource;
import dev.surmise.ui.learning.run.LearningRun;
import dev.surmise.ui.learning.run.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.ISources;
import org.eclipse.ui.handlers.IHandlerActivation;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.services.IEvaluationService;

/** The commands of the Learning view. They act on what it has selected, and work for as long as it is open. */
final class LearningCommands {
    static final String PREFIX = "dev.surmise.ui.learning.";

    private final LearningView view;
    private final IHandlerService service;
    private final List<Handler> handlers = new ArrayList<>();
    private final List<IHandlerActivation> activations = new ArrayList<>();
    private long mutations;

    LearningCommands(LearningView view) {
        this.view = view;
        service = view.getSite().getWorkbenchWindow().getService(IHandlerService.class);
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
        if (handlers.stream().filter(Handler::update).count() > 0) {
            // Tool bar buttons do not follow their handlers by themselves.
            view.getSite().getService(IEvaluationService.class).requestEvaluation(ISources.ACTIVE_PART_NAME);
        }
    }

    void dispose() {
        service.deactivateHandlers(activations);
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
        Handler handler = new Handler(applies, action);
        handlers.add(handler);
        activations.add(service.activateHandler(PREFIX + name, handler));
    }

    private final class Handler extends AbstractHandler {
        private final Predicate<LearningRun> applies;
        private final BiConsumer<LearningRun, ExecutionEvent> action;

        Handler(Predicate<LearningRun> applies, BiConsumer<LearningRun, ExecutionEvent> action) {
            this.applies = applies;
            this.action = action;
        }

        /** Says whether that changed anything. */
        boolean update() {
            boolean was = isEnabled();
            setBaseEnabled(view.run().filter(applies).isPresent());
            return was != isEnabled();
        }

        @Override
        public Object execute(ExecutionEvent event) {
            view.run().filter(applies).ifPresent(run -> action.accept(run, event));
            return null;
        }
    }
}
