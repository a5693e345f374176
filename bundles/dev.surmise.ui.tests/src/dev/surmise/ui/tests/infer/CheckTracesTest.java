package dev.surmise.ui.tests.infer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.ui.tests.OpenWizard;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;

class CheckTracesTest extends InferWorkbench {
    private static final String SPEC = """
            automaton Door {
              inputs open, close
              initial accepting location Shut { open? -> Ajar }
              location Ajar { close? -> Shut }
            }

            automaton Lamp {
              inputs press
              outputs off
              clocks c
              initial location Dark { press? reset c -> Lit }
              location Lit { off! when c >= 5s -> Dark }
            }
            """;

    @Test
    void marksTheLinesThatBreakAStateMachineUntilTheyAreMended() throws Exception {
        IFile log = file("doors.csv", "trace,event\n1,open\n2,open\n2,open\n1,close\n2,close\n");
        IFile good = file("good.csv", "trace,event\n1,open\n1,close\n");
        OpenWizard wizard = check();
        assertFalse(wizard.canFinish());
        wizard.tickFile(log);
        wizard.tickFile(good);
        finish(wizard);
        assertEquals(List.of("4 Door: 'open' is not allowed in Ajar, which allows close. (after: open)"), markers(log));
        assertEquals(List.of(), markers(good));
        awaitConsole("1 of 3 traces breaks Door");

        file("doors.csv", "trace,event\n1,open\n1,close\n");
        finish(check());
        assertEquals(List.of(), markers(log));
    }

    @Test
    void aRareBreachIsMarkedAmongTooManyCommonOnes() throws Exception {
        IFile log = file("doors.txt", "+ close\n".repeat(1200) + "+ open\n");
        OpenWizard wizard = check();
        wizard.tickFile(log);
        finish(wizard);
        assertEquals(1000, markers(log).size());
        assertTrue(markers(log).stream().anyMatch(it -> it.startsWith("1201 Door: A good trace ends early")));
    }

    @Test
    void marksTheLineThatBreaksATimedAutomaton() throws Exception {
        IFile log = file("lamp.csv", "run,time,event\n1,1,press\n1,6,off\n2,1,press\n2,3,off\n");
        OpenWizard wizard = check();
        wizard.choose("Automaton", "Lamp");
        wizard.tickFile(log);
        wizard.press("Next");
        wizard.type("Time unit", "s");
        finish(wizard);
        assertEquals(1, markers(log).size());
        assertTrue(
                markers(log).get(0).startsWith("5 Lamp: Run 2 does not"),
                markers(log).get(0));
    }

    @Test
    void marksTheCallersThatBreakAStateMachineUntilTheyAreMended() throws Exception {
        file("src/shop/Door.java", "package shop; class Door { void open() {} void close() {} }");
        String code = """
                package shop;
                public class Visit {
                    public static void main(String[] none) {
                        for (int i = 0; i < 3; i++) {
                            Door door = new Door();
                            door.open();
                            door.open(); // again
                            door.close();
                        }
                    }
                }""";
        IFile visit = file("src/shop/Visit.java", code);
        IFile log = file("doors.txt", "+ close\n");
        OpenWizard wizard = check();
        wizard.tickFile(log);
        finish(wizard);

        wizard = check();
        wizard.choose("Traces from", "The calls on a class");
        wizard.type("Class", "shop.Dor");
        assertEquals("Error: Project " + project.getName() + " has no class shop.Dor.", wizard.message());
        wizard.type("Class", "Door");
        assertTrue(wizard.message().endsWith("Give its package too, or press Browse."), wizard.message());
        assertFalse(wizard.canFinish());
        wizard.type("Class", "shop.Door");
        wizard.press("Next");
        wizard.type("Except methods", "log*");
        finish(wizard);
        assertEquals(
                List.of("7 Door on shop.Door: 'open' is not allowed in Ajar, which allows close. (after: open)"),
                markers(visit));
        awaitConsole("3 of 3 traces break Door");

        file("src/shop/Visit.java", code.replace("door.open(); // again", ""));
        wizard = check();
        wizard.press("Next");
        assertEquals("log*", wizard.field("Except methods", Text.class).getText());
        finish(wizard);
        assertEquals(List.of(), markers(visit));
        assertEquals(1, markers(log).size(), "the log's marker is from another check");

        open(project.getFile("src/shop/Door.java"));
        wizard = wizard(INFER, "Infer State Machine");
        assertEquals("", wizard.field("Except methods", Text.class).getText());
        wizard.press("Cancel");
    }

    private OpenWizard check() throws Exception {
        open(file("Rules.surmise", SPEC));
        return wizard("dev.surmise.ui.checkTraces", "Check Traces");
    }

    private static List<String> markers(IFile log) throws CoreException {
        return Stream.of(log.findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_ZERO))
                .map(it -> it.getAttribute(IMarker.LINE_NUMBER, 0) + " " + it.getAttribute(IMarker.MESSAGE, ""))
                .toList();
    }
}
