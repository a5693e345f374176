package dev.surmise.diagram;

import dev.surmise.core.time.Time;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Small automata for tests. */
final class Automata {
    private Automata() {}

    /** Each edge is "from action to". An action is "a?", "x!" or "a?x!". The first edge starts at the initial location. */
    static TimedAutomaton of(String... edges) {
        return of(Stream.of(edges).map(Automata::edge).toList());
    }

    static TimedAutomaton of(List<Edge> edges) {
        return new TimedAutomaton(
                "Test",
                edges.stream().flatMap(it -> it.input().stream()).distinct().toList(),
                edges.stream().flatMap(it -> it.outputs().stream()).distinct().toList(),
                List.of("c"),
                edges.stream()
                        .flatMap(it -> Stream.of(it.from(), it.to()))
                        .distinct()
                        .toList(),
                edges.get(0).from(),
                edges);
    }

    static TimedAutomaton random(long seed, int locations, int edges) {
        var random = new Random(seed);
        return of(IntStream.range(0, edges)
                .mapToObj(i -> {
                    boolean timed = random.nextInt(4) == 0;
                    int from = i % locations;
                    int to = random.nextBoolean() ? (from + 1) % locations : random.nextInt(locations);
                    var guard = new Bound(
                            "c",
                            Bound.Relation.AT_LEAST,
                            Time.parse(random.nextInt(500) + "s").orElseThrow());
                    return new Edge(
                            "L".repeat(from % 7) + from,
                            timed ? Optional.empty() : Optional.of("input".repeat(1 + random.nextInt(3))),
                            Collections.nCopies(random.nextInt(4) + (timed ? 1 : 0), "output"),
                            random.nextBoolean() ? List.of(guard) : List.of(),
                            random.nextBoolean() ? List.of("c") : List.of(),
                            "L".repeat(to % 7) + to);
                })
                .toList());
    }

    private static Edge edge(String text) {
        String[] words = text.split(" ", -1);
        int mark = words[1].indexOf('?');
        String output = words[1].substring(mark + 1).replace("!", "");
        return new Edge(
                words[0],
                mark < 0 ? Optional.empty() : Optional.of(words[1].substring(0, mark)),
                output.isEmpty() ? List.of() : List.of(output),
                List.of(),
                List.of(),
                words[2]);
    }
}
