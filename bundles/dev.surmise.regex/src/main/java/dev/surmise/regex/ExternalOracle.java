package dev.surmise.regex;

import dev.surmise.worker.RunningOracle;
import dev.surmise.worker.SystemFailure;

/** An oracle outside this JVM, as the repairer sees it. */
public record ExternalOracle(RunningOracle running) implements Oracle {
    @Override
    public boolean accepts(String text) throws OracleFailure {
        try {
            return running.accepts(text);
        } catch (SystemFailure e) {
            throw new OracleFailure(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public boolean isCostly() {
        return running.isCostly();
    }
}
