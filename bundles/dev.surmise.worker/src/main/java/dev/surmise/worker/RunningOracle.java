package dev.surmise.worker;

import dev.surmise.core.BadInputException;
import dev.surmise.worker.internal.oracle.CommandOracle;
import dev.surmise.worker.internal.oracle.JavaOracle;
import dev.surmise.worker.internal.oracle.UrlOracle;
import java.util.List;

/**
 * Says which strings are right, to one thread at a time. After a failure it can only be closed. A cancelled call
 * throws {@link java.util.concurrent.CancellationException}.
 */
public interface RunningOracle extends AutoCloseable {
    /** The code of the problem that a longer class path may solve. */
    String NOT_ON_CLASSPATH = "not-on-classpath";

    /** Starts the oracle. The caller closes it. */
    static RunningOracle start(OracleSource source, Launch launch) throws BadInputException, SystemFailure {
        if (source instanceof OracleSource.Command command) {
            return CommandOracle.start(command, launch);
        }
        if (source instanceof OracleSource.Method method) {
            return JavaOracle.start(method, launch);
        }
        if (source instanceof OracleSource.Expression expression) {
            return JavaOracle.start(expression, launch);
        }
        return UrlOracle.of((OracleSource.Url) source, launch);
    }

    boolean accepts(String text) throws SystemFailure;

    /** Strings that the oracle's code mentions. */
    default List<String> hints() {
        return List.of();
    }

    /** Whether it should be asked as little as possible. */
    default boolean isCostly() {
        return false;
    }

    @Override
    void close();
}
