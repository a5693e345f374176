package dev.surmise.worker.internal.protocol;

import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemSource;
import dev.surmise.worker.internal.process.Children;
import dev.surmise.worker.internal.process.Conversation;
import java.io.IOException;

/** A user's command, which the shell starts and which talks on its standard input and output. */
public record CommandDialect(SystemSource.Command program, Launch launch) implements ProgramDialect {
    public static final String HANG_ADVICE = "Does it end each answer with a line break, and flush its output?";

    @Override
    public String subject() {
        return "The command " + Quotes.of(program.line());
    }

    @Override
    public Conversation start() throws IOException {
        return Children.shell(program.line(), launch);
    }
}
