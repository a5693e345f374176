package dev.surmise.worker.internal.virtual;

import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

/** A future that does not keep an {@link Error} to itself. */
class VirtualFuture<T> extends FutureTask<T> {
    VirtualFuture(Callable<T> callable) {
        super(callable);
    }

    @Override
    protected void setException(Throwable thrown) {
        Failures.uncaught(thrown);
        if (thrown instanceof Abort abort) {
            throw abort;
        }
        super.setException(thrown);
    }
}
