package dev.surmise.worker;

import dev.surmise.worker.internal.protocol.AdapterDialect;
import dev.surmise.worker.internal.protocol.CommandDialect;
import dev.surmise.worker.internal.protocol.LineSystem;

/** Starts systems under test. */
public final class Systems {
    private Systems() {}

    /** Starts the system and asks it for its inputs. The caller closes it. */
    public static SystemUnderTest start(SystemSource source, Launch launch) throws SystemFailure {
        if (source instanceof SystemSource.Command command) {
            return LineSystem.start(new CommandDialect(command, launch), launch);
        }
        return LineSystem.start(new AdapterDialect((SystemSource.Adapter) source, launch), launch);
    }
}
