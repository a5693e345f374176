package dev.surmise.worker.internal.protocol;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.SystemUnderTest;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A system that speaks the line protocol of docs/commands-as-systems.md. */
public final class LineSystem implements SystemUnderTest {
    private static final Pattern SPACE = Pattern.compile("\\s+");
    private static final Pattern OUTPUT = Pattern.compile("output\\s++(.*\\S)\\s++after\\s++(\\S+)");
    private static final String GAVE_UP = "quiet after ";
    private static final int LONGEST_REMARK = 600;
    private static final Duration LEAST_PATIENCE = Duration.ofSeconds(1);

    private final Dialect dialect;
    private final Client client;
    private final Duration timeout;
    private final Duration startUp;
    private Duration patience;
    private boolean everReset;
    private List<String> inputs = List.of();
    private Optional<Time> resolution = Optional.empty();

    private LineSystem(Dialect dialect, Launch launch) {
        this.dialect = dialect;
        timeout = launch.answerTimeout();
        startUp = launch.startTimeout();
        client = new Client(dialect);
        patience = timeout;
    }

    public static SystemUnderTest start(Dialect dialect, Launch launch) throws SystemFailure {
        LineSystem system = new LineSystem(dialect, launch);
        try {
            system.inputs = system.connect();
            return system;
        } catch (SystemFailure | RuntimeException e) {
            system.close();
            throw e;
        }
    }

    @Override
    public List<String> inputs() {
        return inputs;
    }

    @Override
    public Unit unit() {
        return dialect.unit();
    }

    @Override
    public Optional<Time> resolution() {
        return resolution;
    }

    @Override
    public void reset() throws SystemFailure {
        begin("reset");
    }

    @Override
    public boolean reloadable() {
        return dialect.extended();
    }

    @Override
    public void reload() throws SystemFailure {
        begin(reloadable() ? "reload" : "reset");
    }

    @Override
    public Reply await(Time limit) throws SystemFailure {
        String request = "wait " + limit.in(unit()).toPlainString();
        Duration longest =
                dialect.reallyWaits() ? patience.plus(limit.asTimeLimit().orElse(Duration.ZERO)) : patience;
        String answer = client.ask(request, longest);
        if (answer.equals("quiet")) {
            return new Reply(Optional.empty(), limit);
        }
        if (dialect.extended() && answer.startsWith(GAVE_UP)) {
            return new Reply(Optional.empty(), delay(answer.substring(GAVE_UP.length()), limit, request, answer));
        }
        Matcher output = OUTPUT.matcher(answer);
        if (!output.matches()) {
            throw client.rubbish(request, answer, expectation("\"quiet\" or \"output NAME after DELAY\""));
        }
        return new Reply(Optional.of(dialect.toName(output.group(1))), delay(output.group(2), limit, request, answer));
    }

    @Override
    public void input(String name) throws SystemFailure {
        String request = "input " + dialect.toWord(name);
        String answer = client.ask(request, patience);
        if (!answer.equals("ok")) {
            throw client.rubbish(request, answer, expectation("\"ok\""));
        }
    }

    @Override
    public List<String> remarks() {
        if (!dialect.extended() || !client.running()) {
            return List.of();
        }
        try {
            return SPACE.splitAsStream(client.ask("remarks", patience))
                    .filter(word -> !word.isEmpty())
                    .map(word -> Quotes.printable(dialect.toName(word), LONGEST_REMARK))
                    .toList();
        } catch (SystemFailure | CancellationException over) {
            // The run has its result, which a remark is not worth losing.
            return List.of();
        }
    }

    @Override
    public void hurry() {
        if (timeout.compareTo(LEAST_PATIENCE) > 0) {
            Duration fifth = timeout.dividedBy(5);
            patience = fifth.compareTo(LEAST_PATIENCE) > 0 ? fifth : LEAST_PATIENCE;
        }
    }

    @Override
    public void close() {
        client.close();
    }

    private List<String> connect() throws SystemFailure {
        client.start();
        resolution = dialect.greet(request -> client.ask(request, startUp));
        String answer = client.ask("inputs", startUp);
        if (answer.isEmpty()) {
            throw client.rubbish("inputs", answer, "It must name at least one input.");
        }
        List<String> names = SPACE.splitAsStream(answer).map(dialect::toName).toList();
        if (Set.copyOf(names).size() < names.size()) {
            throw client.rubbish("inputs", answer, "It must name each input only once.");
        }
        return names;
    }

    private void begin(String request) throws SystemFailure {
        boolean restart = !client.running();
        if (restart && !Set.copyOf(connect()).equals(Set.copyOf(inputs))) {
            throw client.fail(SystemFailure.Kind.CONTRADICTION, "named other inputs when it was started again.");
        }
        // A process's first test loads its code, which must not look like a hang.
        String answer = client.ask(request, restart ? timeout : patience);
        if (!answer.equals("ok")) {
            // A greeting is taken for the inputs, and only shows here, where each answer is one line late.
            String greeting = everReset
                    ? ""
                    : " Its first line, " + Quotes.of(String.join(" ", inputs)) + ", was read as its inputs.";
            throw client.rubbish(request, answer, expectation("\"ok\"") + greeting);
        }
        everReset = true;
    }

    private Time delay(String text, Time limit, String request, String answer) throws SystemFailure {
        Delays delays = new Delays(unit(), resolution);
        return (dialect.reallyWaits()
                        ? delays.readMeasured(text, limit.plus(Time.of(timeout.toNanos(), Unit.NANOSECONDS)))
                        : delays.read(text, limit))
                .orElseThrow(() -> client.rubbish(
                        request, answer, "The delay must be a number from 0 to the length of the wait."));
    }

    private String expectation(String expected) {
        return "Surmise expected " + expected + ". " + dialect.otherOutputAdvice();
    }
}
