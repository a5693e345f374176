package dev.surmise.timed;

import dev.surmise.core.time.Time;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Automata for tests, written one edge to a line: {@code idle press? beep! c>=5 reset:c busy}. */
public final class Models {
    private static final Pattern BOUND = Pattern.compile("(\\w+)([<>]=?)(.+)");

    private Models() {}

    /** The first edge leaves the initial location. */
    public static TimedAutomaton of(String lines) {
        return of(lines.lines().map(Models::edge).toList());
    }

    public static TimedAutomaton of(List<Edge> edges) {
        Function<Function<Edge, Stream<String>>, List<String>> all =
                names -> edges.stream().flatMap(names).distinct().toList();
        return new TimedAutomaton(
                "Model",
                all.apply(edge -> edge.input().stream()),
                all.apply(edge -> edge.outputs().stream()),
                all.apply(edge -> Stream.concat(
                        edge.resets().stream(), edge.guard().stream().map(Bound::clock))),
                all.apply(edge -> Stream.of(edge.from(), edge.to())),
                edges.get(0).from(),
                edges);
    }

    public static Edge edge(String line) {
        List<String> words = List.of(line.strip().split(" +"));
        Function<String, Stream<String>> marked =
                mark -> words.stream().filter(word -> word.contains(mark)).map(word -> word.replace(mark, ""));
        return new Edge(
                words.get(0),
                marked.apply("?").findFirst(),
                marked.apply("!").toList(),
                words.stream()
                        .map(BOUND::matcher)
                        .filter(Matcher::matches)
                        .map(it -> new Bound(
                                it.group(1), Bound.Relation.of(it.group(2)).orElseThrow(), time(it.group(3))))
                        .toList(),
                marked.apply("reset:").toList(),
                words.get(words.size() - 1));
    }

    public static Time time(String text) {
        return Time.parse(text).orElseThrow();
    }

    /** A small deterministic automaton with whole constants. Each timeout restarts its clock, so time always passes. */
    public static TimedAutomaton random(long seed, int locations, int clocks) {
        SplittableRandom random = new SplittableRandom(seed);
        Supplier<String> clock = () -> "c" + random.nextInt(clocks);
        Supplier<String> rest =
                () -> (random.nextBoolean() ? " reset:" + clock.get() : "") + " l" + random.nextInt(locations);
        List<String> lines = new ArrayList<>();
        for (int location = 0; location < locations; location++) {
            String from = "l" + location + " ";
            lines.add(from + "next? reset:" + clock.get() + " l" + (location + 1) % locations);
            String guarded = clock.get();
            int cut = random.nextInt(1, 6);
            boolean closed = random.nextBoolean();
            lines.add(from + "ask? o" + random.nextInt(2) + "! " + guarded + (closed ? "<=" : "<") + cut + rest.get());
            lines.add(
                    from + "ask? o" + random.nextInt(1, 4) + "! " + guarded + (closed ? ">" : ">=") + cut + rest.get());
            if (random.nextBoolean()) {
                String timer = clock.get();
                lines.add(from + "t" + location + "! " + timer + ">=" + random.nextInt(2, 9) + " reset:" + timer + " l"
                        + random.nextInt(locations));
            }
        }
        return of(String.join("\n", lines));
    }

    /** A run in the notation of scenarios. */
    public static String show(Scenario scenario) {
        return scenario.steps().stream().map(Scenario.Step::text).collect(Collectors.joining(" "));
    }
}
