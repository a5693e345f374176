package dev.surmise.worker;

import dev.surmise.worker.internal.protocol.AdapterDialect;
import dev.surmise.worker.internal.protocol.CommandDialect;
import dev.surmise.worker.internal.protocol.ConnectionDialect;
import dev.surmise.worker.internal.protocol.LineSystem;
import java.util.Optional;

/** Starts systems under test. */
public final class Systems {
    private Systems() {}

    /** Starts the system and asks it for its inputs. The caller closes it. */
    public static SystemUnderTest start(SystemSource source, Launch launch) throws SystemFailure {
        if (!(source instanceof SystemSource.Program program)) {
            return LineSystem.start(new AdapterDialect((SystemSource.Adapter) source, launch), launch);
        }
        Optional<String> problem = program.toleranceProblem();
        if (problem.isPresent()) {
            throw new SystemFailure(SystemFailure.Kind.CANNOT_START, problem.get());
        }
        SystemUnderTest system = LineSystem.start(
                program instanceof SystemSource.Connection connection
                        ? new ConnectionDialect(connection, launch)
                        : new CommandDialect((SystemSource.Command) program, launch),
                launch);
        return program.tolerance().isPresent()
                ? new RealClock(system, program.tolerance().get(), System::nanoTime)
                : system;
    }
}
