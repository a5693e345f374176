package dev.surmise.timed.internal.genome;

import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Edge;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Names the locations and clocks that learning has added. A location is named for what first leads to it. */
final class Naming {
    private static final Pattern NOT_A_WORD = Pattern.compile("[^\\p{Alnum}]+");

    private static final int LONGEST_NAME = 28;

    private final Map<Integer, String> locations = new HashMap<>();
    private final Map<Integer, Entry> entries = new HashMap<>();
    private final Set<String> taken;
    private final List<String> clocks;

    /** What first led to a location, as words, and its name before any number. */
    private record Entry(String input, String output, String stem) {}

    Naming(
            Genome genome,
            List<Integer> shown,
            Alphabet alphabet,
            List<String> givenLocations,
            List<String> givenClocks) {
        taken = new HashSet<>(givenLocations);
        IntStream.range(0, givenLocations.size()).forEach(index -> locations.put(index, givenLocations.get(index)));
        for (int index : shown) {
            Location location = genome.location(index);
            for (int input = 0; input < location.inputs(); input++) {
                String cause = word(alphabet.inputs().get(input));
                location.rule(input).edges().forEach(edge -> name(index, location, cause, edge.move(), alphabet));
            }
            location.timeouts().forEach(timeout -> name(index, location, "Timeout", timeout.move(), alphabet));
        }

        clocks = new ArrayList<>(givenClocks);
        List<String> usual = genome.clocks() == 1 ? List.of("c") : List.of("x", "y", "z");
        Stream.concat(usual.stream(), IntStream.iterate(1, i -> i + 1).mapToObj(i -> "c" + i))
                .filter(name -> !givenClocks.contains(name))
                .limit(Math.max(0, genome.clocks() - givenClocks.size()))
                .forEach(clocks::add);
    }

    String location(int index) {
        return Objects.requireNonNull(locations.get(index));
    }

    String clock(int index) {
        return clocks.get(index);
    }

    /** The clocks that these edges read or reset, in order. */
    Stream<String> clocksOf(List<Edge> edges) {
        Set<String> used = edges.stream()
                .flatMap(edge -> Stream.concat(
                        edge.resets().stream(), edge.guard().stream().map(Bound::clock)))
                .collect(Collectors.toSet());
        return clocks.stream().filter(used::contains);
    }

    private void name(int from, Location source, String input, Move move, Alphabet alphabet) {
        if (move.target() == Move.STAY || locations.containsKey(move.target())) {
            return;
        }
        int outputs = move.outputs().length();
        String output =
                outputs == 0 ? "" : word(alphabet.outputs().get(move.outputs().get(outputs - 1)));
        // An output that the source also gives when it stays says nothing about the target.
        boolean usual = IntStream.range(0, source.edges())
                .mapToObj(source::move)
                .anyMatch(it -> it.target() == Move.STAY && it.outputs().equals(move.outputs()));
        output = usual ? "" : output;
        String stem = stem(input, output, entries.get(from));
        String name = stem;
        for (int number = 2; !taken.add(name); number++) {
            name = stem + number;
        }
        locations.put(move.target(), name);
        entries.put(move.target(), new Entry(input, output, stem));
    }

    private String stem(String input, String output, @Nullable Entry before) {
        if (before != null && before.input().equals(input) && before.output().equals(output)) {
            return before.stem();
        }
        List<String> stems = new ArrayList<>();
        // "True" and "3" say nothing about a location.
        if (output.matches("[A-Z].*") && !output.matches("True|False|Ok")) {
            stems.add(output);
        }
        stems.add("After" + input);
        if (before != null) {
            stems.add(before.stem() + (before.stem().startsWith("After") ? "" : "Then") + input);
        }
        return stems.stream()
                .filter(stem -> stem.length() <= LONGEST_NAME && !taken.contains(stem))
                .findFirst()
                .orElse("After" + input);
    }

    private static String word(String action) {
        return NOT_A_WORD
                .splitAsStream(action)
                .filter(part -> !part.isEmpty())
                .map(part -> part.equals(part.toUpperCase(Locale.ROOT)) ? part.toLowerCase(Locale.ROOT) : part)
                .map(part -> Character.toUpperCase(part.charAt(0)) + part.substring(1))
                .collect(Collectors.joining());
    }
}
