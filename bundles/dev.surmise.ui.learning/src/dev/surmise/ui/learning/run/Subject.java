package dev.surmise.ui.learning.run;

import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.learning.Settings;
import dev.surmise.worker.SystemSource;
import java.time.Duration;
import java.util.Optional;
import org.eclipse.core.resources.IFile;

/** What a run learns: one automaton of a file, from its system, a log, or both. */
public record Subject(
        IFile file,
        String name,
        Optional<SystemSource> system,
        Optional<TimedAutomaton> written,
        Settings settings,
        Duration answerTimeout,
        Optional<LogSource> log,
        Optional<IFile> savedRun) {}
