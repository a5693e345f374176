package dev.surmise.ui.learning.launch;

import dev.surmise.ui.Failures;
import dev.surmise.ui.SpecEditors;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.handlers.HandlerUtil;

/** The Learn command, as the editor's link and menu item run it. */
public final class LearnHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        SpecEditors.of(HandlerUtil.getActiveEditor(event))
                .ifPresentOrElse(
                        editor -> LearnShortcut.launch(editor, Optional.ofNullable(event.getParameter("automaton"))),
                        () -> Failures.tell("Cannot Learn", "Open a .surmise file first."));
        return null;
    }
}
