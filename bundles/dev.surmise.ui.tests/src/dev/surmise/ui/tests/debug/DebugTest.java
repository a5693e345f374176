package dev.surmise.ui.tests.debug;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.time.Unit;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.debug.Replays;
import dev.surmise.ui.tests.Workbench;
import dev.surmise.worker.SystemSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.core.model.IBreakpoint;
import org.eclipse.debug.core.model.IDebugTarget;
import org.eclipse.debug.core.model.IProcess;
import org.eclipse.debug.core.model.IStackFrame;
import org.eclipse.debug.core.model.IThread;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.jdt.debug.core.JDIDebugModel;
import org.eclipse.ui.console.TextConsole;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DebugTest extends Workbench {
    private static final String KETTLE = """
            import dev.surmise.api.*;
            import java.util.concurrent.TimeUnit;
            public class Kettle {
                private final Runnable boil;
                public Kettle(Outputs outputs, VirtualTime time) {
                    boil = () -> time.schedule(() -> outputs.emit("boiled"), 3, TimeUnit.MINUTES);
                }
                @Input public String start() {
                    System.out.println("click");
                    boil.run();
                    return "heating";
                }
                @Input public void spill() { throw new AssertionError("wet"); }
            }
            """;
    private static final String SPEC = """
            automaton Kettle {
              system Kettle
              inputs start, spill
              outputs heating, boiled
              scenario "on time" { start? heating! wait 3min boiled! }
              scenario "late" { start? heating! wait 4min boiled! }
              scenario "spilt" { spill? }
            }
            """;

    private final ILaunchManager launches = DebugPlugin.getDefault().getLaunchManager();
    private IFile kettle;
    private ITextEditor editor;

    @BeforeEach
    void openTheSpecification() throws CoreException {
        InstanceScope.INSTANCE
                .getNode("org.eclipse.debug.ui")
                .put("org.eclipse.debug.ui.switch_perspective_on_suspend", "never");
        launches.removeLaunches(launches.getLaunches());
        addApi();
        kettle = file("src/Kettle.java", KETTLE);
        editor = open(file("Kettle.surmise", SPEC));
    }

    @AfterEach
    void endTheLaunches() throws CoreException {
        for (ILaunch launch : launches.getLaunches()) {
            launch.terminate();
        }
        page.hideView(page.findViewReference("org.eclipse.debug.ui.DebugView"));
        launches.removeLaunches(launches.getLaunches());
        // Eclipse shows a frame's source from jobs, which log an error if the project is deleted first.
        await(
                "the source to be shown",
                () -> Stream.of(Job.getJobManager().find(null))
                        .noneMatch(job -> job.getClass().getName().contains("SourceLookupFacility")));
    }

    @Test
    void stopsInTheConstructorAndInAnInputAndSteps() throws Exception {
        IBreakpoint inConstructor = breakAt(6);
        breakAt(10);
        IProcess replay = debug("on time");
        IThread thread = suspendedAt(replay, 6);
        assertEquals(kettle, replay.getLaunch().getSourceLocator().getSourceElement(thread.getTopStackFrame()));
        await("the source to open", () -> page.getActiveEditor().getTitle().equals(kettle.getName()));
        inConstructor.delete();
        thread.resume();
        suspendedAt(replay, 10).stepOver();
        suspendedAt(replay, 11).resume();
        assertTrue(console(replay).contains("3min    boiled!"));
        assertTrue(console(replay).contains("click"));
        assertEquals(0, replay.getExitValue());
    }

    @Test
    void terminateAtABreakpointLeavesNoProcess() throws Exception {
        breakAt(10);
        IProcess replay = debug("on time");
        IThread thread = suspendedAt(replay, 10);
        List<ProcessHandle> children = ProcessHandle.current()
                .descendants()
                .filter(child -> child.info().commandLine().orElse("").contains("address=127.0.0.1:0"))
                .toList();
        assertEquals(1, children.size());
        thread.terminate();
        assertTrue(console(replay).strip().endsWith("Terminated."), console(replay));
        assertFalse(children.get(0).isAlive());
    }

    @Test
    void savesAndBuildsAndShowsWhereTheScenarioAtTheCaretDiffers() throws Exception {
        SpecEditors.document(open(kettle))
                .set(KETTLE.replace("3,", "2,").replace("System.out.println(\"click\");", ""));
        page.activate(editor);
        editor.selectAndReveal(SPEC.indexOf("4min"), 0);
        run("dev.surmise.ui.debugScenario", Map.of());
        assertEquals("""
                Replaying "late" on Kettle.
                        0  start?
                        0    heating!
                        0  wait 4min
                     2min    boiled!   <- not in the scenario
                     4min    no boiled!   <- the scenario has it here
                At step 3, after 2min, the scenario has "wait 4min", but the system shows "boiled!".
                """, console(started()));
    }

    @Test
    void namesTheErrorInAHalfTypedScenarioAndReplaysNoOther() throws Exception {
        String text =
                "automaton Kettle {\n system Kettle\n scenario \"whole\" { start? }\n scenario \"half\" { wait }\n}";
        SpecEditors.document(editor).set(text);
        editor.selectAndReveal(text.indexOf("wait"), 0);
        run("dev.surmise.ui.debugScenario", Map.of());
        String told = refusal();
        assertTrue(told.startsWith("Cannot Debug: Kettle.surmise, line 4: "), told);
        assertEquals(0, launches.getLaunches().length);
    }

    @Test
    void showsAFailureWithItsLine() throws Exception {
        String console = console(debug("spilt"));
        assertTrue(console.contains("Kettle.java:13"), console);
        assertFalse(console.contains("dt_socket"), console);
    }

    @Test
    void replaysACommandInTheConsoleOnly() throws Exception {
        String silent =
                "while read word rest; do case $word in inputs) echo go;; wait) echo quiet;; *) echo ok;; esac; done";
        Replays.debug(
                project.getFile("Kettle.surmise"),
                "Mute",
                new SystemSource.Command(silent, Unit.NONE, Optional.empty()),
                new Scenario("a/b: \"c\"", List.of(new Scenario.Input("go"), new Scenario.Output("gone"))));
        IProcess replay = started();
        assertTrue(console(replay).contains("has \"gone!\", but the system shows nothing"));
        assertNull(replay.getLaunch().getDebugTarget());
    }

    private IBreakpoint breakAt(int line) throws CoreException {
        return JDIDebugModel.createLineBreakpoint(kettle, "Kettle", line, -1, -1, 0, true, null);
    }

    private IProcess debug(String scenario) throws Exception {
        run("dev.surmise.ui.debugScenario", Map.of("automaton", "Kettle", "scenario", scenario));
        return started();
    }

    private IProcess started() {
        await("the launch", () -> launches.getProcesses().length > 0);
        return launches.getProcesses()[0];
    }

    private static IThread suspendedAt(IProcess replay, int line) {
        await(
                "line " + line,
                () -> threadAt(replay.getLaunch().getDebugTarget(), line).isPresent());
        return threadAt(replay.getLaunch().getDebugTarget(), line).orElseThrow();
    }

    private static Optional<IThread> threadAt(IDebugTarget target, int line) {
        try {
            for (IThread thread : target == null ? new IThread[0] : target.getThreads()) {
                IStackFrame top = thread.isSuspended() ? thread.getTopStackFrame() : null;
                if (top != null && top.getLineNumber() == line) {
                    return Optional.of(thread);
                }
            }
            return Optional.empty();
        } catch (CoreException resumedMeanwhile) {
            return Optional.empty();
        }
    }

    /** The Console's text, once the replay has ended and its last sentence has arrived. */
    private static String console(IProcess replay) {
        await(
                "the last sentence",
                () -> replay.isTerminated() && shown(replay).lines().skip(1).anyMatch(line -> line.matches("[A-Z].*")));
        return shown(replay);
    }

    private static String shown(IProcess replay) {
        return DebugUITools.getConsole(replay) instanceof TextConsole console
                ? console.getDocument().get().replace("\r", "")
                : "";
    }
}
