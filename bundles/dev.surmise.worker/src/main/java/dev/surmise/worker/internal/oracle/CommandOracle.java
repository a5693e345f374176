package dev.surmise.worker.internal.oracle;

import dev.surmise.worker.Json;
import dev.surmise.worker.Launch;
import dev.surmise.worker.OracleSource;
import dev.surmise.worker.RunningOracle;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.internal.process.Children;
import dev.surmise.worker.internal.process.Conversation;
import dev.surmise.worker.internal.protocol.Client;
import dev.surmise.worker.internal.protocol.CommandDialect;
import dev.surmise.worker.internal.protocol.Peer;
import dev.surmise.worker.internal.protocol.Quotes;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** A user's command. One process answers all questions. */
public final class CommandOracle implements RunningOracle {
    private final Client client;
    private final Launch launch;
    private Duration patience;

    private CommandOracle(String line, Launch launch) {
        this.launch = launch;
        client = new Client(new Shell(line, launch));
        patience = launch.startTimeout();
    }

    public static RunningOracle start(OracleSource.Command command, Launch launch) throws SystemFailure {
        CommandOracle oracle = new CommandOracle(command.line(), launch);
        oracle.client.start();
        return oracle;
    }

    @Override
    public boolean accepts(String text) throws SystemFailure {
        String request = Json.quote(text);
        String answer = client.ask(request, patience);
        patience = launch.answerTimeout();
        // Python prints True and False.
        if (answer.equalsIgnoreCase("true") || answer.equalsIgnoreCase("false")) {
            return Boolean.parseBoolean(answer);
        }
        throw client.rubbish(request, answer, "An answer is true or false. Anything else belongs on standard error.");
    }

    @Override
    public void close() {
        client.close();
    }

    private record Shell(String line, Launch launch) implements Peer {
        @Override
        public String subject() {
            return "The command " + Quotes.of(line);
        }

        @Override
        public Conversation start() throws IOException {
            return Children.shell(line, launch);
        }

        @Override
        public Optional<SystemFailure> failureIn(String answer, String request) {
            return Optional.empty();
        }

        @Override
        public String hangAdvice() {
            return CommandDialect.HANG_ADVICE;
        }

        @Override
        public String quote(String request) {
            return Quotes.printable(request);
        }
    }
}
