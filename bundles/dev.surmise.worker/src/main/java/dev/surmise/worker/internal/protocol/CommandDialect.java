package dev.surmise.worker.internal.protocol;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.SystemSource;
import dev.surmise.worker.internal.process.Conversation;
import dev.surmise.worker.internal.process.Pipe;
import dev.surmise.worker.internal.process.ProcessTree;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A user's command, which the shell starts and which talks on its standard input and output. */
public record CommandDialect(SystemSource.Command command, Launch launch) implements Dialect {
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
        List<String> shell = ProcessTree.WINDOWS
                ? List.of("cmd.exe", "/d", "/s", "/c", '"' + command.line() + '"')
                : List.of("/bin/sh", "-c", command.line());
        ProcessTree tree = ProcessTree.start(new ProcessBuilder(shell)
                .directory(launch.directory().toAbsolutePath().toFile()));
        return new Conversation(tree, new Pipe.Standard(tree.process()), launch);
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
        return "Does it end each answer with a line break, and flush its output?";
    }
}
