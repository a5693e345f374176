package dev.surmise.ui.debug.internal;

import dev.surmise.lang.editing.Sketch;
import dev.surmise.lang.editing.SpecText;
import dev.surmise.ui.Failures;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.debug.Replays;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.texteditor.ITextEditor;

/** Debugs the scenario that the command names, or else the one at the caret. */
public final class DebugScenarioHandler extends AbstractHandler {
    private static final String REFUSED = "Cannot Debug";

    private record Choice(Sketch block, Sketch.PlacedScenario placed) {}

    @Override
    public Object execute(ExecutionEvent event) {
        Optional<ITextEditor> editor = SpecEditors.of(HandlerUtil.getActiveEditor(event));
        Optional<IFile> file = editor.flatMap(SpecEditors::file);
        if (file.isEmpty()) {
            Failures.tell(REFUSED, "Open a specification that is in a project first.");
            return null;
        }
        SpecText text = SpecText.of(SpecEditors.document(editor.get()).get());
        int caret = SpecEditors.caret(editor.get());
        Display display = Display.getCurrent();
        ICoreRunnable read = monitor -> {
            // The best guess at a half-typed text could be another scenario than the one that the user means.
            text.errors().stream()
                    .findFirst()
                    .ifPresentOrElse(
                            error -> Failures.tell(REFUSED, Failures.describe(file.get(), error)),
                            () -> display.asyncExec(() -> choose(file.get(), text, caret, event)));
        };
        Job.createSystem("Reading the scenario", read).schedule();
        return null;
    }

    private static void choose(IFile file, SpecText text, int caret, ExecutionEvent event) {
        List<Choice> named = text.automata().stream()
                .filter(block -> fits(event.getParameter("automaton"), block.name()))
                .flatMap(block -> block.scenarios().stream().map(placed -> new Choice(block, placed)))
                .filter(choice -> fits(
                        event.getParameter("scenario"),
                        choice.placed().scenario().name()))
                .toList();
        named.stream()
                .filter(choice -> named.size() == 1 || choice.placed().whole().touches(caret))
                .findFirst()
                .ifPresentOrElse(
                        choice -> debug(file, choice),
                        () -> Failures.tell(
                                REFUSED,
                                named.isEmpty()
                                        ? "Write a scenario first, such as: scenario \"rings\" { press? ding! wait 5s }"
                                        : "Put the caret into the scenario that you want to debug."));
    }

    private static void debug(IFile file, Choice choice) {
        Sketch block = choice.block();
        block.system()
                .ifPresentOrElse(
                        system -> Replays.debug(
                                file, block.name(), system, choice.placed().scenario()),
                        () -> Failures.tell(
                                REFUSED, block.name() + " needs a \"system\" line that names what to run."));
    }

    private static boolean fits(String wanted, String name) {
        return wanted == null || wanted.equals(name);
    }
}
