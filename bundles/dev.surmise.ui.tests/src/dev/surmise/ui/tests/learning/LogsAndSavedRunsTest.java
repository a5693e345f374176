package dev.surmise.ui.tests.learning;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.learning.run.LearningRun;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.ILaunchShortcut;
import org.eclipse.jface.viewers.StructuredSelection;
import org.junit.jupiter.api.Test;

class LogsAndSavedRunsTest extends LearningWorkbench {
    static final String LOG =
            "run;time (s);event\n1;2;press?\n1;2;on!\n1;7;off!\n1;30;end\n2;4;press?\n2;4;on!\n2;9;off!\n";
    static final String TOGGLE = "on = !on; return on ? \"yes\" : \"no\";";

    @Test
    void learnsFromALogIntoANewSpecification() throws CoreException, CommandException {
        LearningRun learning = runAs(file("Lamp.csv", LOG));
        awaitResult(learning);
        assertTrue(learning.status().contains("Nothing was tested"), learning.status());
        assertEquals("not tested", Widgets.table("Round").getSelection()[0].getText(4));
        apply();
        String spec =
                SpecEditors.document(open(project.getFile("Lamp.surmise"))).get();
        assertTrue(spec.contains("when c >= 5s"), spec);
    }

    @Test
    void namesTheLineOfAMistakeInTheLog() throws CoreException {
        LearningRun learning = runAs(file("Lamp.csv", LOG + "2;soon;press?\n"));
        await("the end", () -> !learning.isActive());
        assertTrue(learning.status().startsWith("Lamp.csv, line 9: 'soon' is not a time"), learning.status());
    }

    @Test
    void aConfigurationNamesALogAndASavedRun() throws CoreException {
        openAdapter(TOGGLE);
        file("old.csv", "seen,event\n1,press?\n1,maybe!\n");
        ILaunchConfigurationWorkingCopy configuration = DebugPlugin.getDefault()
                .getLaunchManager()
                .getLaunchConfigurationType(COMMAND + "launch")
                .newInstance(null, "With a log");
        String folder = project.getFullPath() + "/";
        Map.of(
                        "file",
                        folder + "Lamp.surmise",
                        "log",
                        folder + "old.csv",
                        "timeUnit",
                        "ms",
                        "withSystem",
                        "true",
                        "savedRun",
                        folder + "a.run")
                .forEach((key, value) -> configuration.setAttribute("dev.surmise." + key, value));
        LearningRun learning = started(() -> DebugUITools.launch(configuration, ILaunchManager.RUN_MODE));
        awaitResult(learning);
        assertTrue(learning.status().contains("Of 1 logged run, 1 is stale"), learning.status());
        await("the file", project.getFile("a.run")::exists);
    }

    @Test
    void savesARunAndResumesItBeforeAndAfterAChange() throws CoreException, CommandException {
        openAdapter(TOGGLE);
        learn();
        Widgets.confirmWhenOpen("Save As", dialog -> {});
        runWhenEnabled("save");
        IFile saved = project.getFile("Lamp.run");
        await("the file", saved::exists);

        Optional<LearningRun> first = LearningRun.current();
        Widgets.confirmWhenOpen("Resume Run", dialog -> {});
        runWhenEnabled("resume");
        await("the launch", () -> !LearningRun.current().equals(first));
        LearningRun second = LearningRun.current().orElseThrow();
        awaitResult(second);
        assertTrue(second.status().contains("come from the saved run"), second.status());

        openAdapter(TOGGLE.replace("no", "never"));
        LearningRun third = runAs(saved);
        awaitResult(third);
        assertTrue(third.status().contains("are stale"), third.status());
        assertTrue(third.outcome().orElseThrow().automaton().outputs().contains("never"));
    }

    @Test
    void savesWhilePaused() throws CoreException, CommandException {
        openAdapter("while (new java.io.File(\"hold\").exists()) {} " + TOGGLE);
        IFile hold = file("hold", "");
        LearningRun learning = start();
        await("the first test", learning.saving()::isPossible);
        runWhenEnabled("pause");
        hold.delete(true, null);
        Widgets.confirmWhenOpen("Save As", dialog -> {});
        runWhenEnabled("save");
        await("the file", project.getFile("Lamp.run")::exists);
        assertTrue(learning.isPaused());
        runWhenEnabled("pause");
        awaitResult(learning);
    }

    /** Run As > Surmise Learning, from an explorer. */
    static LearningRun runAs(IFile file) throws CoreException {
        ILaunchShortcut shortcut = (ILaunchShortcut) Stream.of(Platform.getExtensionRegistry()
                        .getConfigurationElementsFor("org.eclipse.debug.ui.launchShortcuts"))
                .filter(element -> (COMMAND + "shortcut").equals(element.getAttribute("id")))
                .findFirst()
                .orElseThrow()
                .createExecutableExtension("class");
        return started(() -> shortcut.launch(new StructuredSelection(file), ILaunchManager.RUN_MODE));
    }

    private static LearningRun started(Runnable launch) {
        Optional<LearningRun> earlier = LearningRun.current();
        launch.run();
        await("the launch", () -> !LearningRun.current().equals(earlier));
        return LearningRun.current().orElseThrow();
    }
}
