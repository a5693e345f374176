package dev.surmise.worker.internal.protocol;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.SystemSource;
import java.util.Optional;

/** The plain protocol, as a user's program speaks it. */
interface ProgramDialect extends Dialect {
    SystemSource.Program program();

    @Override
    default Unit unit() {
        return program().unit();
    }

    @Override
    default boolean reallyWaits() {
        return program().tolerance().isPresent();
    }

    @Override
    default Optional<Time> greet(Asker asker) {
        return program().resolution();
    }

    @Override
    default Optional<SystemFailure> failureIn(String answer, String request) {
        if (!answer.equals("error") && !answer.startsWith("error ")) {
            return Optional.empty();
        }
        String message = Quotes.of(answer.substring("error".length()).strip());
        return Optional.of(new SystemFailure(
                SystemFailure.Kind.ERROR,
                subject() + " reported an error while " + activity(request) + ": " + message + "."));
    }

    @Override
    default String hangAdvice() {
        return CommandDialect.HANG_ADVICE;
    }

    @Override
    default String hangAdvice(String request) {
        return request.startsWith("wait ") && !reallyWaits()
                ? hangAdvice() + " If it runs on the real clock, state a tolerance."
                : hangAdvice();
    }
}
