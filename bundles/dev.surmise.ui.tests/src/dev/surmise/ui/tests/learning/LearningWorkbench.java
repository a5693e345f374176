package dev.surmise.ui.tests.learning;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.ui.learning.run.LearningRun;
import dev.surmise.ui.tests.Workbench;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;

/** Starts runs, and presses the buttons of the Learning view. */
abstract class LearningWorkbench extends Workbench {
    static final String COMMAND = "dev.surmise.ui.learning.";

    void openAdapter(String body) throws CoreException {
        addApi();
        file(
                "src/Lamp.java",
                "public class Lamp { boolean on; @dev.surmise.api.Input public String press() { " + body + " } }");
        open(file("Lamp.surmise", "automaton Lamp {\n  system Lamp\n}\n"));
    }

    static LearningRun start() throws CommandException {
        Optional<LearningRun> earlier = LearningRun.current();
        run("dev.surmise.ui.learn", Map.of());
        await("the launch", () -> !LearningRun.current().equals(earlier));
        return LearningRun.current().orElseThrow();
    }

    LearningRun learn() throws CommandException {
        LearningRun learning = start();
        awaitResult(learning);
        return learning;
    }

    void awaitResult(LearningRun learning) {
        await("the result", () -> !learning.isActive() && page.findView(COMMAND + "view") != null);
        assertTrue(learning.status().startsWith("Learned"), learning.status());
        await(
                "the result's row",
                () -> Widgets.table("Round").getSelectionIndex()
                        == learning.rounds().size());
    }

    static void apply() throws CommandException {
        Widgets.confirmWhenOpen("Apply to Source", preview -> {});
        runWhenEnabled("apply");
    }

    static void runWhenEnabled(String name) throws CommandException {
        var command =
                PlatformUI.getWorkbench().getService(ICommandService.class).getCommand(COMMAND + name);
        String title = command.getName();
        // After a dialog has closed, the view's handlers only come back with its focus.
        await("the button " + title, () -> Widgets.hasEnabledButton(title) && command.isHandled());
        run(COMMAND + name, Map.of());
    }
}
