package dev.surmise.lang;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.lang.internal.layout.Printer;
import dev.surmise.lang.internal.layout.Token;
import dev.surmise.lang.internal.scanning.Lexeme;
import dev.surmise.lang.internal.scanning.Scan;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Bound.Relation;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.traces.machines.StateMachine;
import dev.surmise.worker.SystemSource;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Random blocks with awkward names, and untidy texts for them. Those of one instance share names and units. */
final class Samples {
    private static final List<String> AWKWARD = List.of(
            "",
            " ",
            "a b",
            "\"",
            "\\",
            "\n",
            "\r\n",
            "\t",
            "*/",
            "/*",
            "//",
            "\\u",
            "\\u0041",
            "1st",
            "5s",
            "a.b",
            "größe",
            "状態",
            "\uD83D",
            "\uDE00",
            "\uD83D\uDE00",
            "\uFEFF",
            "\uFFFF",
            "\0",
            "$1",
            "{",
            "}",
            "->",
            "a?",
            ",",
            ".",
            "automaton",
            "system",
            "command",
            "unit",
            "resolution",
            "connect",
            "tolerance",
            "inputs",
            "outputs",
            "clocks",
            "initial",
            "accepting",
            "seen",
            "location",
            "when",
            "and",
            "reset",
            "scenario",
            "wait",
            "s",
            "d",
            "true",
            "a_rather_long_name_that_makes_lines_wrap");
    private static final List<String> SPACES = List.of(" ", " ", " ", " ", "  ", "\n", "\n\t", "\n\n\n    ");
    private static final Pattern COMMENT = Pattern.compile("(?:/\\*|//) note\\d+");

    private final Random random;
    private final boolean physical;
    private final List<String> names;

    Samples(Random random) {
        this.random = random;
        physical = random.nextBoolean();
        names = Stream.generate(this::name).distinct().limit(6).toList();
    }

    static List<String> commentsIn(String text) {
        return COMMENT.matcher(text).results().map(MatchResult::group).toList();
    }

    AutomatonBlock block() {
        String name = name();
        return new AutomatonBlock(
                name,
                random.nextBoolean() ? Optional.of(system()) : Optional.empty(),
                random.nextInt(6) > 0 ? Optional.of(automaton(name)) : Optional.empty(),
                some(names, 0, 2).stream()
                        .map(it -> new Scenario(it, upTo(25, this::step)))
                        .toList());
    }

    TimedAutomaton automaton(String name) {
        List<String> inputs = some(names, 0, 3);
        List<String> outputs = some(names, inputs.isEmpty() ? 1 : 0, 6);
        List<String> clocks = some(names, 0, 2);
        List<String> locations = some(names, 1, 5);
        List<Edge> edges = new ArrayList<>();
        for (String from : locations) {
            edges.addAll(upTo(5, () -> {
                boolean timed = inputs.isEmpty() || (!outputs.isEmpty() && random.nextInt(3) == 0);
                List<String> answers =
                        new ArrayList<>(timed && random.nextBoolean() ? List.of(one(outputs)) : List.of());
                answers.addAll(upTo(outputs.isEmpty() ? 0 : 2, () -> one(outputs)));
                List<Bound> guard = upTo(
                        clocks.isEmpty() ? 0 : 2,
                        () -> new Bound(
                                one(clocks), timed ? Relation.AT_LEAST : one(List.of(Relation.values())), time()));
                Optional<String> input = timed ? Optional.empty() : Optional.of(one(inputs));
                return new Edge(from, input, answers, guard, some(clocks, 0, 2), one(locations));
            }));
        }
        return new TimedAutomaton(name, inputs, outputs, clocks, locations, one(locations), edges);
    }

    /** It has an accepting state, and its edges are in the order of their states. */
    NamedMachine machine(String name) {
        List<String> states = some(names, 1, 5);
        String accepting = one(states);
        List<StateMachine.Edge> edges = states.stream()
                .flatMap(from -> some(names, 0, 4).stream()
                        .map(event -> new StateMachine.Edge(
                                from,
                                event,
                                one(states),
                                random.nextInt(4) > 0
                                        ? OptionalLong.of(random.nextLong(1L << random.nextInt(59)))
                                        : OptionalLong.empty())))
                .toList();
        return new NamedMachine(
                name,
                new StateMachine(
                        one(states),
                        states.stream()
                                .map(it -> new StateMachine.State(it, it.equals(accepting) || random.nextBoolean()))
                                .toList(),
                        edges));
    }

    /** The block with numbered comments and any white space between its tokens, or none where none is needed. */
    String untidy(AutomatonBlock block) {
        return untidy(Printer.block(block).stream().map(Token::text).toList());
    }

    String untidy(NamedMachine machine) {
        return untidy(Scan.of(Specifications.print(machine)).code().stream()
                .map(Lexeme::text)
                .filter(it -> !it.isEmpty())
                .toList());
    }

    private String untidy(List<String> tokens) {
        StringBuilder text = new StringBuilder();
        int calm = 1 + random.nextInt(10);
        boolean afterWord = false;
        for (String token : tokens) {
            boolean word = "{}?!,/<>-".indexOf(token.charAt(0)) < 0;
            if (random.nextInt(8 * calm) == 0) {
                text.append(one(SPACES))
                        .append(String.format(
                                one(List.of("/* note%d */", "// note%d\n", "/* note%d\n*/")), text.length()));
            }
            if (random.nextInt(calm) == 0) {
                text.append(one(SPACES));
            } else if ((word && afterWord) || random.nextBoolean()) {
                text.append(' ');
            }
            text.append(token);
            afterWord = word;
        }
        return text + one(List.of("", "\n", " // note0", "\n\n"));
    }

    private SystemSource system() {
        Optional<Time> resolution = Optional.of(time()).filter(it -> !it.isZero() && random.nextBoolean());
        if (physical && random.nextBoolean()) {
            String className = one(List.of(
                    "command",
                    "command.unit.Wait",
                    "a.system.Outer$Inner",
                    "ü.€",
                    "resolution",
                    "connect",
                    "tolerance"));
            return new SystemSource.Adapter(className, resolution);
        }
        Optional<Time> tolerance = Time.parse("5ms").filter(it -> physical && random.nextBoolean());
        Optional<Time> step = tolerance.isEmpty() ? resolution : resolution.flatMap(it -> Time.parse("1s"));
        return random.nextBoolean()
                ? new SystemSource.Command("run " + name(), unit(), step, tolerance)
                : new SystemSource.Connection(one(List.of("localhost:7000", "[::1]:1")), unit(), step, tolerance);
    }

    private Scenario.Step step() {
        return one(List.of(new Scenario.Input(one(names)), new Scenario.Output(one(names)), new Scenario.Wait(time())));
    }

    private Time time() {
        return Time.of(BigDecimal.valueOf(random.nextInt(4), random.nextInt(2)), unit());
    }

    private Unit unit() {
        return physical ? one(Stream.of(Unit.values()).skip(1).toList()) : Unit.NONE;
    }

    String name() {
        return random.nextInt(4) > 0 ? one(AWKWARD) : one(AWKWARD) + (char) random.nextInt(0x10000);
    }

    private <T> T one(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private <T> List<T> upTo(int most, Supplier<T> element) {
        return Stream.generate(element).limit(random.nextInt(most + 1)).toList();
    }

    private List<String> some(List<String> choices, int least, int most) {
        List<String> shuffled = new ArrayList<>(choices);
        Collections.shuffle(shuffled, random);
        return shuffled.subList(0, Math.min(choices.size(), least + random.nextInt(most - least + 1)));
    }
}
