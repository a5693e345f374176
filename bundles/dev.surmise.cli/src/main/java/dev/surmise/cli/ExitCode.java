package dev.surmise.cli;

import dev.surmise.worker.SystemFailure;
import java.util.concurrent.CancellationException;

/** How a command ended. Scripts rely on these numbers. */
final class ExitCode {
    static final int DONE = 0;
    static final int DIFFERENCE = 1;
    static final int BAD_INPUT = 2;
    static final int UNCONFIRMED = 3;
    static final int SYSTEM_FAILED = 4;
    static final int INTERNAL_ERROR = 70;

    private ExitCode() {}

    /** Of a command that has thrown. */
    static int of(Throwable thrown) {
        if (thrown instanceof Refusal) {
            return BAD_INPUT;
        } else if (thrown instanceof SystemFailure) {
            return SYSTEM_FAILED;
        }
        return thrown instanceof CancellationException ? UNCONFIRMED : INTERNAL_ERROR;
    }
}
