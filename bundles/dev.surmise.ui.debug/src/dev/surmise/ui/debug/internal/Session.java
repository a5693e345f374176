package dev.surmise.ui.debug.internal;

import dev.surmise.core.BadInputException;
import dev.surmise.timed.replay.Moment;
import dev.surmise.timed.replay.ScenarioReplay;
import dev.surmise.ui.Failures;
import dev.surmise.ui.ProjectLaunch;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.SystemSource;
import dev.surmise.worker.SystemUnderTest;
import dev.surmise.worker.Systems;
import java.util.concurrent.CancellationException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.model.IProcess;

/** One replay, from the start of the system to its end, as the Console tells it. */
record Session(Request request, IProcess process, Transcript transcript) implements Runnable {
    // The exit codes of the command line.
    private static final int AGREES = 0;
    private static final int DIFFERS = 1;
    private static final int BAD_INPUT = 2;
    private static final int STOPPED = 3;
    private static final int FAILED = 4;

    @Override
    public void run() {
        int code = FAILED;
        try {
            code = replay();
        } catch (CoreException | BadInputException e) {
            code = conclude(BAD_INPUT, e.getMessage());
        } catch (SystemFailure e) {
            code = transcript.requested() ? conclude(STOPPED, "Terminated.") : conclude(FAILED, e.getMessage());
        } catch (CancellationException e) {
            code = conclude(STOPPED, "Terminated.");
        } catch (RuntimeException e) {
            Failures.unexpected("The replay failed.", e);
        } finally {
            transcript.end(code);
        }
    }

    private int replay() throws CoreException, BadInputException, SystemFailure {
        Launch launch =
                ProjectLaunch.of(request.spec(), request.system(), transcript).withEcho(transcript::print);
        String where = "a command, so no breakpoint applies";
        if (request.system() instanceof SystemSource.Adapter adapter) {
            launch = new Debugger(process, transcript, adapter.className()).attachedTo(launch);
            where = adapter.className();
        }
        transcript.println("Replaying \"" + request.scenario().name() + "\" on " + where + ".");
        try (SystemUnderTest system = Systems.start(request.system(), launch)) {
            return ScenarioReplay.run(request.scenario(), system, this::show)
                    .map(difference -> conclude(DIFFERS, difference.message()))
                    .orElseGet(() -> conclude(AGREES, "The system agrees with the scenario."));
        }
    }

    private void show(Moment moment) {
        String line = switch (moment.kind()) {
            case STEP -> moment.text();
            case EXPECTED -> "  " + moment.text();
            case UNEXPECTED -> "  " + moment.text() + "   <- not in the scenario";
            case MISSING -> "  no " + moment.text() + "   <- the scenario has it here";
        };
        transcript.println("%9s  %s".formatted(moment.at(), line));
    }

    private int conclude(int code, String message) {
        transcript.println(message);
        return code;
    }
}
