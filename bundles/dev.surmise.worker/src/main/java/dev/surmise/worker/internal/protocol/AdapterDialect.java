package dev.surmise.worker.internal.protocol;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.SystemFailure.Kind;
import dev.surmise.worker.SystemSource;
import dev.surmise.worker.internal.adapter.AdapterMain;
import dev.surmise.worker.internal.process.Children;
import dev.surmise.worker.internal.process.Conversation;
import java.io.IOException;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The JVM that runs an adapter. Its class path holds Surmise's part only; the user's is sent to it. */
public record AdapterDialect(SystemSource.Adapter adapter, Launch launch) implements Dialect {
    public static final String HANG_ADVICE = "Look for an endless loop, or a wait for something outside the JVM.";

    private static final String FAILURE = "failure ";

    @Override
    public String subject() {
        return "The adapter " + adapter.className();
    }

    @Override
    public Unit unit() {
        return Unit.NANOSECONDS;
    }

    @Override
    public Conversation start() throws IOException {
        return Children.jvm(AdapterMain.class, launch);
    }

    @Override
    public Optional<Time> greet(Asker asker) throws SystemFailure {
        Time given = adapter.resolution().orElse(Time.ZERO);
        if (adapter.resolution().isPresent()
                && (!given.physical() || given.in(unit()).scale() > 0 || given.compareTo(Time.of(1, Unit.DAYS)) > 0)) {
            throw new SystemFailure(
                    Kind.CANNOT_START,
                    subject() + " needs a resolution with a unit, from 1ns to 1d, and not " + given + ".");
        }
        String request = Stream.concat(
                        Stream.of(adapter.className()),
                        launch.classpath().stream()
                                .map(entry -> entry.toAbsolutePath().toString()))
                .map(Words::encode)
                .collect(Collectors.joining(" ", "load " + given.in(unit()).toPlainString() + " ", ""));
        return Optional.of(Time.of(Long.parseLong(asker.ask(request)), unit()));
    }

    @Override
    public Optional<SystemFailure> failureIn(String answer, String request) {
        if (!answer.startsWith(FAILURE)) {
            return Optional.empty();
        }
        int text = answer.lastIndexOf(' ');
        Kind kind = Kind.valueOf(answer.substring(FAILURE.length(), text));
        return Optional.of(new SystemFailure(kind, subject() + " " + Words.decode(answer.substring(text + 1))));
    }

    @Override
    public String hangAdvice() {
        return HANG_ADVICE;
    }

    @Override
    public boolean extended() {
        return true;
    }

    @Override
    public String toWord(String name) {
        return Words.encode(name);
    }

    @Override
    public String toName(String word) {
        return Words.decode(word);
    }

    @Override
    public String activity(String request) {
        String[] words = request.split(" ", 2);
        return switch (words[0]) {
            case "input" -> "taking the input " + Quotes.of(toName(words[1]));
            case "wait" -> "running its tasks";
            case "reset", "reload" -> "being closed or constructed";
            default -> "being loaded";
        };
    }
}
