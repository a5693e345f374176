package dev.surmise.ui.tests.lifecycle;

import dev.surmise.ui.learning.run.LearningRun;
import dev.surmise.ui.report.ProjectJob;
import dev.surmise.ui.tests.OpenWizard;
import dev.surmise.ui.tests.ReportWorkbench;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.console.IConsoleConstants;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Starts each job as a user does, on a tiny project. */
abstract class JobsWorkbench extends ReportWorkbench {
    static final String LAMP = """
            public class Lamp {
                private boolean on;

                @dev.surmise.api.Input
                public String press() {
                    on = !on;
                    return on ? "yes" : "no";
                }
            }
            """;

    IFile lamp;
    IFile spec;
    IFile regex;
    IFile log;

    JobsWorkbench() {
        super("dev.surmise.ui.testgen");
    }

    @BeforeEach
    void addTheFiles() throws CoreException {
        addApi();
        lamp = file("src/Lamp.java", LAMP);
        spec = file("Lamp.surmise", """
                automaton Lamp {
                  system Lamp
                  inputs press
                  outputs yes
                  initial location Start { press? / yes! -> Start }
                }
                """);
        regex = file("Word.surmise", "regex Word = /a/ { oracle Words#isWord }\n");
        file(
                "src/Words.java",
                "public class Words { static boolean isWord(String s) { return s.matches(\"[ab]\"); } }");
        log = file("doors.txt", "+ open close\n+ open close open close\n");
    }

    @AfterEach
    void closeAll() {
        page.closeAllEditors(false);
        Stream.of(page.getViewReferences())
                .filter(it ->
                        it.getId().startsWith("dev.surmise.") || it.getId().equals(IConsoleConstants.ID_CONSOLE_VIEW))
                .forEach(page::hideView);
    }

    LearningRun learn() throws Exception {
        Optional<LearningRun> earlier = LearningRun.current();
        command("learn", spec);
        await("the launch", () -> !LearningRun.current().equals(earlier));
        return LearningRun.current().orElseThrow();
    }

    OpenWizard wizard(String command, IFile file, String title) throws Exception {
        command(command, file);
        OpenWizard wizard = OpenWizard.titled(title).orElseThrow();
        await("Finish", wizard::canFinish);
        return wizard;
    }

    void command(String name, IFile file) throws Exception {
        page.activate(IDE.openEditor(
                page,
                file,
                file.equals(log)
                        ? EditorsUI.DEFAULT_TEXT_EDITOR_ID
                        : IDE.getEditorDescriptor(file, true, false).getId()));
        run("dev.surmise.ui." + name, Map.of());
    }

    /** Until all of Surmise's jobs have ended, and have been heard. */
    void awaitJobs() {
        await("the jobs", () -> jobs().findAny().isEmpty());
        awaitEnd();
    }

    /** Runs a view's command once it can, and leaves its preview with a button. */
    static void inViewsPreview(String title, String name, String button) throws Throwable {
        String id = "dev.surmise.ui." + name;
        await(title, PlatformUI.getWorkbench().getService(ICommandService.class).getCommand(id)::isEnabled);
        inPreview(title, () -> run(id, Map.of()), preview -> preview.press(button));
    }

    static Stream<Job> jobs() {
        return Stream.of(Job.getJobManager().find(null)).filter(ProjectJob.class::isInstance);
    }
}
