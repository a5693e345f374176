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

/** Names the locations and clocks that learning has added. A location is named for what first leads to it. */
final class Naming {
    private static final Pattern NOT_A_WORD = Pattern.compile("[^\\p{Alnum}]+");

    private final Map<Integer, String> locations = new HashMap<>();
    private final List<String> clocks;

    Naming(
            Genome genome,
            List<Integer> shown,
            Alphabet alphabet,
            List<String> givenLocations,
            List<String> givenClocks) {
        Set<String> taken = new HashSet<>(givenLocations);
        IntStream.range(0, givenLocations.size()).forEach(index -> locations.put(index, givenLocations.get(index)));
        for (int index : shown) {
            Location location = genome.location(index);
            for (int input = 0; input < location.inputs(); input++) {
                String cause = "After" + word(alphabet.inputs().get(input));
                location.rule(input).visit(move -> name(move, cause, alphabet, taken), split -> {});
            }
            location.timeouts().forEach(timeout -> name(timeout.move(), "Later", alphabet, taken));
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

    private void name(Move move, String cause, Alphabet alphabet, Set<String> taken) {
        if (move.target() == Move.STAY || locations.containsKey(move.target())) {
            return;
        }
        int outputs = move.outputs().length();
        String shown =
                outputs == 0 ? "" : word(alphabet.outputs().get(move.outputs().get(outputs - 1)));
        // "True" and "3" say nothing about a location.
        boolean telling = shown.matches("[A-Z].{0,23}") && !shown.matches("True|False|Ok");
        String stem = telling && (!taken.contains(shown) || taken.contains(cause)) ? shown : cause;
        String name = stem;
        for (int number = 2; !taken.add(name); number++) {
            name = stem + number;
        }
        locations.put(move.target(), name);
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
