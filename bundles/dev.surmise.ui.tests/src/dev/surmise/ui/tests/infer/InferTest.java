package dev.surmise.ui.tests.infer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.traces.checking.TraceCheck;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.traces.machines.StateMachine;
import dev.surmise.ui.tests.OpenWizard;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;

class InferTest extends InferWorkbench {
    private static final String DOOR = """
            package shop;

            public class Door {
                private boolean open;
                public void open() { require(!open); open = true; }
                public void close() { require(open); open = false; }
                public void knock() {}
                private static void require(boolean allowed) { if (!allowed) throw new IllegalStateException(); }
            }
            """;

    @Test
    void isOfferedForLogsAndClassesOnly() throws Exception {
        IFile log = file("app.log.1", "");
        IFile other = file("pom.xml", "<project/>");
        select(log, file("calls.csv.gz", ""));
        assertTrue(holds("dev.surmise.ui.infer.applies"));
        select(log, other);
        assertFalse(holds("dev.surmise.ui.infer.applies"));
        select(file("src/shop/Door.java", DOOR));
        assertTrue(holds("dev.surmise.ui.infer.applies"));
        open(log);
        assertTrue(holds("dev.surmise.ui.infer.applies"));
        open(file("Empty.surmise", ""));
        assertFalse(holds("dev.surmise.ui.infer.applies"));
    }

    @Test
    void marksTheGuessedColumnsAndOpensTheMachineWithItsReport() throws Exception {
        OpenWizard wizard = infer(file("file-access.csv", example("csv")));
        await("the preview", wizard::canFinish);
        assertEquals(List.of("Trace: session", "Event: action", "user"), wizard.headings());
        finish(wizard);

        StateMachine machine = opened("FileAccess.surmise");
        assertEquals(Set.of("open", "read", "close"), TraceCheck.events(machine));
        assertTrue(project.getFile("FileAccess.surmise").readString().startsWith("// "));
        await("the diagram", () -> drawn().equals(Optional.of(new NamedMachine("FileAccess", machine))));
        awaitConsole("Wrote " + project.getFullPath() + "/FileAccess.surmise.");
    }

    @Test
    void keepsToTheMostStates() throws Exception {
        OpenWizard wizard = infer(file("small.csv", example("csv")));
        await("the preview", wizard::canFinish);
        wizard.press("Next");
        wizard.type("Most states", "0");
        assertFalse(wizard.canFinish());
        wizard.type("Most states", "1");
        wizard.type("Seed", "x");
        assertFalse(wizard.canFinish());
        wizard.type("Seed", "-7");
        finish(wizard);

        assertEquals(1, opened("Small.surmise").states().size());
    }

    @Test
    void remembersTheChoicesAndAsksBeforeItReplacesAFile() throws Exception {
        IFile log = file("access.csv", example("csv"));
        IFile old = file("Mine.surmise", "// mine");
        OpenWizard wizard = infer(log);
        await("the preview", wizard::canFinish);
        wizard.choose("Event", "action");
        await("the preview", wizard::canFinish);
        wizard.choose("Joined with", "user");
        await("the preview", wizard::canFinish);
        wizard.press("Next");
        wizard.type("File", old.getFullPath().toString());
        wizard.type("Wrong labels", "50%");
        assertFalse(wizard.canFinish());
        wizard.type("Wrong labels", "");
        answer("Cancel");
        wizard.press("Finish");
        assertEquals(0, Job.getJobManager().find(INFER).length);
        assertEquals("// mine", old.readString());
        answer("Replace");
        finish(wizard);

        assertTrue(TraceCheck.events(opened("Mine.surmise")).contains("open_bob"));
        try (InputStream before = old.getHistory(null)[0].getContents()) {
            assertEquals("// mine", new String(before.readAllBytes(), StandardCharsets.UTF_8));
        }
        OpenWizard again = infer(log);
        await("the preview", again::canFinish);
        assertEquals(List.of("Trace: session", "Event: user", "Event: action"), again.headings());
        again.press("Next");
        assertEquals(
                old.getFullPath().toString(), again.field("File", Text.class).getText());
    }

    @Test
    void previewsTextLogsAsTheRegexIsTyped() throws Exception {
        OpenWizard wizard = infer(
                file("a.log", example("log")), file("b.log", example("log").replace("open", "peek")));
        await("the prompt", () -> wizard.message().startsWith("a.log: This looks like a text log."));
        assertFalse(wizard.canFinish());
        wizard.type("Regex", "(?<event>");
        await("the error", () -> wizard.message().startsWith("Error: a.log: The regex is not valid Java"));
        wizard.type("Regex", example("regex").strip());
        await("the preview", wizard::canFinish);
        assertEquals("conn-7", wizard.table().getItem(0).getText(0));
        finish(wizard);
        assertEquals(Set.of("open", "peek", "close"), TraceCheck.events(opened("A.surmise")));
    }

    @Test
    void namesBothLinesOfAContradictionAndWritesNothing() throws Exception {

        finish(infer(file("both.txt", "+ a b\n+ a\n- a b\n")));
        String message = refusal();
        assertTrue(message.contains("both.txt:1") && message.contains("both.txt:3"), message);
        assertFalse(project.getFile("Both.surmise").exists());
    }

    @Test
    void cancelKeepsTheBestMachineBesideAFileThatAppearedMeanwhile() throws Exception {
        OpenWizard wizard = infer(file("noise.txt", noise()));
        await("the preview", wizard::canFinish);
        wizard.press("Finish");
        IFile mine = file("Noise.surmise", "// mine");
        await("a machine while the job runs", () -> drawn().isPresent());
        Job.getJobManager().cancel(INFER);
        assertFalse(opened("Noise2.surmise").edges().isEmpty());
        assertTrue(project.getFile("Noise2.surmise").readString().contains("was stopped early"));
        assertEquals("// mine", mine.readString());
    }

    @Test
    void recordsTheTestsThatMentionAClassOrElseAMainClass() throws Exception {
        addJUnit();
        IFile door = file("src/shop/Door.java", DOOR);
        file(
                "src/shop/OtherTest.java",
                "package shop; class OtherTest { @org.junit.jupiter.api.Test void nothing() {} }");
        file("src/shop/DoorTest.java", """
                package shop;
                class DoorTest {
                    @org.junit.jupiter.api.Test void opens() { Door door = new Door(); door.open(); door.close(); }
                }""");
        file("src/shop/Visit.java", """
                package shop;
                public class Visit {
                    public static void main(String[] words) { if (words[0].equals("a b")) new Door().knock(); }
                }""");
        open(door).selectAndReveal(DOOR.indexOf("knock"), 0);
        OpenWizard wizard = wizard(INFER, "Infer State Machine");
        await("the tests", wizard::canFinish);
        assertEquals(List.of("shop.DoorTest"), ticked(wizard));
        finish(wizard);
        assertEquals(Set.of("open", "close"), TraceCheck.events(opened("src/shop/DoorProtocol.surmise")));

        OpenWizard again = infer(door);
        await("the tests", again::canFinish);
        again.tickRow("shop.Visit");
        assertEquals(List.of("shop.Visit"), ticked(again));
        again.type("Arguments", "\"a b\"");
        again.press("Next");
        again.type("File", project.getFullPath() + "/specs/Visited.surmise");
        finish(again);
        assertEquals(Set.of("knock"), TraceCheck.events(opened("specs/Visited.surmise")));
    }

    private static List<String> ticked(OpenWizard wizard) {
        return Stream.of(wizard.table().getItems())
                .filter(TableItem::getChecked)
                .map(TableItem::getText)
                .toList();
    }

    /** Random labels, which no small machine explains, so that the search goes on. */
    private static String noise() {
        Random random = new Random(1);
        return Stream.generate(
                        () -> random.ints(14, 0, 3).mapToObj(it -> " e" + it).collect(Collectors.joining()))
                .distinct()
                .limit(600)
                .map(events -> (random.nextBoolean() ? "+" : "-") + events + "\n")
                .collect(Collectors.joining());
    }

    private static void answer(String button) {
        whenOpen("Replace File", dialog -> dialog.press(button));
    }

    /** Such a dialog runs its own event loop, so only a timer gets at it. */
    private static void whenOpen(String title, Consumer<OpenWizard> action) {
        Display.getCurrent()
                .timerExec(20, () -> OpenWizard.titled(title).ifPresentOrElse(action, () -> whenOpen(title, action)));
    }
}
