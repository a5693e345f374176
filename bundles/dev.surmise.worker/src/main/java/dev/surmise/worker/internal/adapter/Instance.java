package dev.surmise.worker.internal.adapter;

import dev.surmise.worker.SystemFailure.Kind;
import dev.surmise.worker.internal.protocol.Words;
import dev.surmise.worker.internal.virtual.Failures;
import dev.surmise.worker.internal.virtual.InjectedTime;
import dev.surmise.worker.internal.virtual.Remarks;
import dev.surmise.worker.internal.virtual.Timeline;
import java.lang.reflect.InvocationTargetException;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One test of an adapter, from its constructor to its {@code close()}. */
final class Instance {
    private static final Timeline TIME = Timeline.INSTANCE;
    private static final long TIME_TO_CLOSE = TimeUnit.DAYS.toNanos(1);

    private final AdapterClass type;
    private final Sink sink = new Sink();
    private @Nullable Object adapter;

    @FunctionalInterface
    private interface Reflection {
        void run() throws ReflectiveOperationException;
    }

    private Instance(AdapterClass type) {
        this.type = type;
    }

    static Instance begin(AdapterClass type) {
        Instance instance = new Instance(type);
        call(instance::construct, thrown -> Failures.thrown(Kind.ERROR, thrown, " while it was constructed"));
        return instance;
    }

    /** Does nothing while an earlier call still waits: there is one caller, and it is busy. */
    void input(String name) {
        Inputs.Invocation input = type.inputs().get(name);
        if (input == null) {
            throw Failures.report(Kind.ERROR, "has no input named \"" + name + "\".");
        }
        if (!TIME.callerBusy()) {
            call(
                    () -> returned(
                            input.method().invoke(adapter, input.arguments().toArray()), name),
                    thrown -> threw(thrown, name));
        }
    }

    /** Lets time pass, and returns the protocol's answer. */
    String await(long limit) {
        long passed = TIME.advance(limit, sink::hasOutput);
        return sink.take()
                .map(output -> "output " + Words.encode(output) + " after " + passed)
                .orElse(passed < limit ? "quiet after " + passed : "quiet");
    }

    void end() {
        sink.close();
        TIME.abortCall();
        if (adapter != null && type.closer().isPresent() && !TIME.callerBusy()) {
            call(
                    () -> type.closer().get().invoke(adapter),
                    thrown -> Failures.thrown(Kind.ERROR, thrown, " in close()"));
            TIME.advance(TIME_TO_CLOSE, () -> !TIME.callerBusy());
        }
        TIME.endTest();
    }

    /** A future answers when it completes, and its caller is free meanwhile. */
    private void returned(@Nullable Object value, String input) {
        if (value instanceof CompletionStage<?> stage) {
            stage.whenComplete((result, thrown) -> completed(result, thrown, input));
        } else {
            sink.emit(value);
        }
    }

    private void completed(@Nullable Object result, @Nullable Throwable thrown, String input) {
        try {
            if (thrown == null) {
                returned(result, input);
            } else {
                threw(thrown instanceof CompletionException ? cause(thrown) : thrown, input);
            }
        } catch (RuntimeException | Error e) {
            // The future would swallow it.
            Failures.thrown(Kind.ERROR, e, "");
        }
    }

    private void threw(Throwable thrown, String input) {
        if (thrown instanceof Error) {
            Failures.thrown(Kind.ERROR, thrown, " in the input " + input);
        } else {
            Remarks.inputThrew(input, thrown);
            sink.emit(simpleName(thrown.getClass()));
        }
    }

    private void construct() throws ReflectiveOperationException {
        adapter = type.instantiate(sink, new InjectedTime());
    }

    private static void call(Reflection reflection, Consumer<Throwable> onThrow) {
        TIME.call(() -> {
            try {
                reflection.run();
            } catch (InvocationTargetException e) {
                onThrow.accept(cause(e));
            } catch (ReflectiveOperationException | RuntimeException e) {
                Failures.thrown(Kind.ERROR, e, "");
            }
        });
    }

    private static Throwable cause(Throwable wrapper) {
        return Objects.requireNonNullElse(wrapper.getCause(), wrapper);
    }

    private static String simpleName(Class<?> type) {
        return (type.isAnonymousClass() ? type.getSuperclass() : type).getSimpleName();
    }
}
