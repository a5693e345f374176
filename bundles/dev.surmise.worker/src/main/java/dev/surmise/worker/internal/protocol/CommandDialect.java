package dev.surmise.worker.internal.protocol;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.SystemSource;
import dev.surmise.worker.internal.process.Children;
import dev.surmise.worker.internal.process.Conversation;
import java.io.IOException;
import java.util.Optional;

/** A user's command, which the shell starts and which talks on its standard input and output. */
public record CommandDialect(SystemSource.Command command, Launch launch) implements Dialect {
    public static final String HANG_ADVICE = "Does it end each answer with a line break, and flush its output?";

    @Override
    public String subject() {
        return "The command " + Quotes.of(command.line());
    }

    @Override
    public Unit unit() {
        return command.unit();
    }

    @Override
    public Conversation start() throws IOException {
        return Children.shell(command.line(), launch);
    }

    @Override
    public Optional<Time> greet(Asker asker) {
        return command.resolution();
    }

    @Override
    public Optional<SystemFailure> failureIn(String answer, String request) {
        if (!answer.equals("error") && !answer.startsWith("error ")) {
            return Optional.empty();
        }
        String message = Quotes.of(answer.substring("error".length()).strip());
        return Optional.of(new SystemFailure(
                SystemFailure.Kind.ERROR,
                subject() + " reported an error while " + activity(request) + ": " + message + "."));
    }

    @Override
    public String hangAdvice() {
        return HANG_ADVICE;
    }
}
