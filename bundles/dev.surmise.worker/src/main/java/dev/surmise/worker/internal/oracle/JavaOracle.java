package dev.surmise.worker.internal.oracle;

import dev.surmise.core.BadInputException;
import dev.surmise.worker.Launch;
import dev.surmise.worker.OracleSource;
import dev.surmise.worker.RunningOracle;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.internal.process.Children;
import dev.surmise.worker.internal.process.Conversation;
import dev.surmise.worker.internal.protocol.AdapterDialect;
import dev.surmise.worker.internal.protocol.Client;
import dev.surmise.worker.internal.protocol.Peer;
import dev.surmise.worker.internal.protocol.Quotes;
import dev.surmise.worker.internal.protocol.Words;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A method or an expression, which {@link OracleMain} runs in a child JVM. */
public record JavaOracle(Client client, Launch launch, List<String> hints) implements RunningOracle {
    public static RunningOracle start(OracleSource.Method method, Launch launch)
            throws BadInputException, SystemFailure {
        return start(OracleMain.METHOD, method.reference(), launch);
    }

    public static RunningOracle start(OracleSource.Expression expression, Launch launch)
            throws BadInputException, SystemFailure {
        return start(OracleMain.EXPRESSION, expression.text(), launch);
    }

    private static RunningOracle start(String kind, String code, Launch launch)
            throws BadInputException, SystemFailure {
        Client client = new Client(new Jvm("The " + kind + " " + Quotes.of(code), launch));
        Stream<String> classpath =
                launch.classpath().stream().map(entry -> entry.toAbsolutePath().toString());
        String request = Stream.concat(Stream.of(code), classpath)
                .map(Words::encode)
                .collect(Collectors.joining(" ", kind + " ", ""));
        client.start();
        try {
            String answer = client.ask(request, launch.startTimeout());
            List<String> words =
                    Stream.of(answer.split(" ")).skip(1).map(Words::decode).toList();
            if (answer.startsWith(OracleMain.UNUSABLE)) {
                throw new BadInputException(words.get(0), words.get(1));
            }
            return new JavaOracle(client, launch, words);
        } catch (BadInputException | RuntimeException e) {
            client.close();
            throw e;
        }
    }

    @Override
    public boolean accepts(String text) throws SystemFailure {
        return Boolean.parseBoolean(client.ask(OracleMain.ASK + Words.encode(text), launch.answerTimeout()));
    }

    @Override
    public void close() {
        client.close();
    }

    private record Jvm(String subject, Launch launch) implements Peer {
        @Override
        public Conversation start() throws IOException {
            return Children.jvm(OracleMain.class, launch);
        }

        @Override
        public Optional<SystemFailure> failureIn(String answer, String request) {
            if (!answer.startsWith(OracleMain.THREW)) {
                return Optional.empty();
            }
            String thrown = Quotes.printable(Words.decode(answer.substring(OracleMain.THREW.length())));
            return Optional.of(new SystemFailure(
                    request.startsWith(OracleMain.ASK) ? SystemFailure.Kind.ERROR : SystemFailure.Kind.CANNOT_START,
                    subject + " failed while " + activity(request) + ": " + thrown));
        }

        @Override
        public String hangAdvice() {
            return AdapterDialect.HANG_ADVICE;
        }

        @Override
        public String activity(String request) {
            return request.startsWith(OracleMain.ASK)
                    ? "answering " + Quotes.asked(Words.decode(request.substring(OracleMain.ASK.length())))
                    : "being loaded";
        }
    }
}
