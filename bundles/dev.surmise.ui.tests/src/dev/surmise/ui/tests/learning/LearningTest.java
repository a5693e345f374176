package dev.surmise.ui.tests.learning;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.timed.learning.Outcome;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.learning.run.LearningRun;
import dev.surmise.ui.tests.Controls;
import dev.surmise.ui.tests.adapter.OpenWizard;
import java.io.IOException;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jface.text.IDocument;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;

class LearningTest extends LearningWorkbench {
    private static final String TOKEN = """
            package shop;

            public class Token {
                private long validUntil;

                public void renew() {
                    validUntil = System.currentTimeMillis() + 30_000;
                }

                public boolean isValid() {
                    return System.currentTimeMillis() < validUntil;
                }
            }
            """;

    @Test
    void learnsFromANewAdapterAndThenShowsWhatTheCodeChanged() throws CoreException, CommandException {
        IFile source = file("src/shop/Token.java", TOKEN);
        project.build(IncrementalProjectBuilder.FULL_BUILD, null);
        OpenWizard.finishFor(JavaCore.createCompilationUnitFrom(source).findPrimaryType());
        ITextEditor editor = SpecEditors.of(page.getActiveEditor()).orElseThrow();
        IDocument spec = SpecEditors.document(editor);
        String blank = spec.get();

        learn();
        apply();
        assertTrue(spec.get().contains("when c < 30s"), spec.get());
        String learned = spec.get();
        page.activate(editor);
        run("org.eclipse.ui.edit.undo", Map.of());
        await("the undo", () -> spec.get().equals(blank));

        String annotated = learned.replace("AfterRenew", "Fresh")
                .replace("location Fresh {", "location Fresh { // until it runs out");
        spec.set(annotated);
        file("src/shop/Token.java", TOKEN.replace("30_000", "45_000"));
        learn();
        Table rounds = Widgets.table("Round");
        assertEquals(
                "confirmed; the spec needed changes",
                rounds.getItem(rounds.getItemCount() - 1).getText(4));
        apply();
        assertEquals(annotated.replace("30s", "45s"), spec.get());
    }

    @Test
    void pausesAndCancelsAndLeavesNoProcess() throws CoreException, CommandException {
        Set<ProcessHandle> before = ProcessHandle.current().descendants().collect(Collectors.toSet());
        openAdapter("while (new java.io.File(\"hold\").exists()) {} return \"yes\";");
        IFile hold = file("hold", "");
        LearningRun learning = start();
        await("the first test", () -> learning.status().startsWith("Round"));
        runWhenEnabled("pause");
        hold.delete(true, null);
        Thread learner = Job.getJobManager().find(LearningRun.class)[0].getThread();
        await(
                "the learner to hold still",
                () -> Stream.of(learner.getStackTrace())
                                .anyMatch(frame -> frame.getClassName().equals(LearningRun.class.getName()))
                        && learner.getState() == Thread.State.TIMED_WAITING);
        assertTrue(learning.isActive() && learning.status().startsWith("Paused"));

        file("hold", "");
        runWhenEnabled("pause");
        runWhenEnabled("cancel");
        await("the end", () -> !learning.isActive());
        assertInstanceOf(
                Outcome.Cancelled.class, learning.outcome().orElseThrow().ending());
        await("the child to go", () -> ProcessHandle.current().descendants().allMatch(before::contains));
        await(
                "the launch to end",
                () -> Stream.of(DebugPlugin.getDefault().getLaunchManager().getLaunches())
                        .allMatch(ILaunch::isTerminated));
    }

    @Test
    void continuesFromAMutantAndFromAnEdit() throws CoreException, CommandException {
        openAdapter("on = !on; return on ? \"yes\" : \"no\";");
        LearningRun learning = learn();
        int rounds = learning.rounds().size();
        Widgets.click(Widgets.table("Round"), 0);
        Table individuals = Widgets.table("Individual");
        int population = individuals.getItemCount();
        runWhenEnabled("next");
        assertEquals("1/1", individuals.getSelection()[0].getText(3));
        run(COMMAND + "mutate", Map.of("mutation", "REPAIR"));
        await("the mutant", () -> individuals.getItemCount() > population);
        assertEquals("0/1", individuals.getSelection()[0].getText(3));
        runWhenEnabled("continue");
        awaitResult(learning);
        assertTrue(learning.rounds().size() > rounds);

        Widgets.confirmWhenOpen("Edit Hypothesis", dialog -> {
            StyledText text =
                    Controls.within(dialog, StyledText.class).findFirst().orElseThrow();
            text.replaceTextRange(0, text.getCharCount(), text.getText().replace("Start", "Dark"));
            text.replaceTextRange(0, text.getCharCount(), text.getText().replace("Dark", "Mistake"));
            Widgets.press(text, SWT.MOD1, 'z');
        });
        runWhenEnabled("edit");
        runWhenEnabled("continue");
        awaitResult(learning);
        assertEquals("Dark", learning.outcome().orElseThrow().automaton().initial());
    }

    @Test
    void startsAnEmptyTableForANewRunWhileARoundIsSelected() throws CoreException, CommandException {
        openAdapter("while (new java.io.File(\"hold\").exists()) {} on = !on; return on ? \"yes\" : \"no\";");
        learn();
        Table rounds = Widgets.table("Round");
        rounds.setFocus();
        Widgets.click(rounds, 0);
        IFile hold = file("hold", "");
        LearningRun second = start();
        await("the empty table", () -> rounds.getItemCount() == 0);
        hold.delete(true, null);
        awaitResult(second);
    }

    @Test
    void reportsAFailingSystemInTheViewAndNotInTheLog() throws CoreException, CommandException {
        openAdapter("if (on) { System.exit(3); } on = true; return \"yes\";");
        LearningRun learning = start();
        await("the end", () -> !learning.isActive());
        assertTrue(learning.status().contains("press? yes! press?"), learning.status());
    }

    @Test
    void explainsASpecificationWithoutASystem() throws CoreException, CommandException {
        open(file("Empty.surmise", "automaton Empty {}\n"));
        run("dev.surmise.ui.learn", Map.of());
        assertTrue(refusal().startsWith("Cannot Learn: Empty has nothing to learn from."));
    }

    @Test
    void learnsFromARunningSystemOnTheRealClock() throws CoreException, CommandException, IOException {
        Process lamp = new ProcessBuilder("python3", "../dev.surmise.cli/src/test/resources/jittery_lamp.py").start();
        try {
            String line = "system connect \"127.0.0.1:" + lamp.inputReader().readLine() + "\" unit s tolerance 30s";
            open(file("Lamp.surmise", "automaton Lamp {\n  " + line + "\n}\n"));
            IDocument spec =
                    SpecEditors.document(SpecEditors.of(page.getActiveEditor()).orElseThrow());
            LearningRun learning = learn();
            assertTrue(learning.status().contains("tolerance of 30s"), learning.status());
            apply();
            assertTrue(spec.get().contains(line) && spec.get().contains("when c >= 1h"), spec.get());
        } finally {
            lamp.destroy();
        }
    }
}
