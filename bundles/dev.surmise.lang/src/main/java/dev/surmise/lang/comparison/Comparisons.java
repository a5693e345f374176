package dev.surmise.lang.comparison;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.core.Printable;
import dev.surmise.lang.comparison.BlockComparison.Result;
import dev.surmise.lang.comparison.BlockComparison.Side;
import dev.surmise.lang.internal.Names;
import dev.surmise.regex.Regex;
import dev.surmise.regex.RegexDifference;
import dev.surmise.regex.Strings;
import dev.surmise.traces.machines.Difference;
import dev.surmise.traces.machines.Paths;
import dev.surmise.traces.machines.StateMachine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares the behaviour of two versions, block by block. */
public final class Comparisons {
    private final Version first;
    private final Version second;
    private final Cancellation cancellation;
    private final List<BlockComparison> paired = new ArrayList<>();
    private final List<BlockComparison> unpaired = new ArrayList<>();

    private interface Method<T> {
        BlockComparison compare(String name, T one, T other) throws BadInputException;
    }

    private Comparisons(Version first, Version second, Cancellation cancellation) {
        this.first = first;
        this.second = second;
        this.cancellation = cancellation;
    }

    /**
     * Blocks are paired by name, or regardless of it where each side has just one of their kind. A block without a
     * partner is a difference.
     *
     * @throws BadInputException if no block has a partner, or a pair cannot be compared
     * @throws java.util.concurrent.CancellationException when it is cancelled
     */
    public static List<BlockComparison> of(Version first, Version second, Cancellation cancellation)
            throws BadInputException {
        return new Comparisons(first, second, cancellation).run();
    }

    private List<BlockComparison> run() throws BadInputException {
        pair(
                "automaton",
                first.automata(),
                second.automata(),
                (name, one, other) ->
                        new AutomatonComparison(first.label(), one, second.label(), other).run(name, cancellation));
        pair("state machine", first.machines(), second.machines(), this::compareMachines);
        pair("regex", first.regexes(), second.regexes(), this::compare);
        if (paired.isEmpty()) {
            throw new BadInputException(
                    "diff.no-pair",
                    "There is nothing to compare: " + contents(first) + ", and " + contents(second) + ".");
        }
        return Stream.concat(paired.stream(), unpaired.stream()).toList();
    }

    private <T> void pair(String kind, Map<String, T> ones, Map<String, T> others, Method<T> method)
            throws BadInputException {
        if (ones.size() == 1 && others.size() == 1) {
            Map.Entry<String, T> other = others.entrySet().iterator().next();
            paired.add(method.compare(other.getKey(), ones.values().iterator().next(), other.getValue()));
            return;
        }
        for (Map.Entry<String, T> one : ones.entrySet()) {
            T other = others.get(one.getKey());
            if (other == null) {
                onlyIn(first, kind, one.getKey());
            } else {
                paired.add(method.compare(one.getKey(), one.getValue(), other));
            }
        }
        others.keySet().stream().filter(name -> !ones.containsKey(name)).forEach(name -> onlyIn(second, kind, name));
    }

    private void onlyIn(Version version, String kind, String name) {
        unpaired.add(plain(
                name, Result.DIFFERENT, "Only " + version.label() + " describes this " + kind + ".", Optional.empty()));
    }

    private BlockComparison compare(String name, Regex one, Regex other) throws BadInputException {
        RegexDifference difference = RegexDifference.of(one, other, cancellation);
        String found = Stream.concat(only(first, difference.onlyFirst()), only(second, difference.onlySecond()))
                .collect(Collectors.joining("\n"));
        String same = difference.exact() ? "They accept the same strings." : "No difference was found.";
        Optional<String> caveat = difference.exact()
                ? Optional.empty()
                : Optional.of("This was a test and not a proof, because these regexes cannot be compared exactly.");
        return found.isEmpty() ? plain(name, Result.SAME, same, caveat) : plain(name, Result.DIFFERENT, found, caveat);
    }

    private BlockComparison compareMachines(String name, StateMachine one, StateMachine other) {
        return Difference.shortest(one, other)
                .map(trace -> {
                    boolean onlyFirst = new Paths(one).accepts(trace);
                    String summary = "Only " + (onlyFirst ? first : second).label() + " accepts "
                            + (trace.isEmpty()
                                    ? "the empty trace."
                                    : "the trace: "
                                            + trace.stream().map(Names::spell).collect(Collectors.joining(" ")))
                            + "\nIn " + (onlyFirst ? second : first).label() + ", "
                            + rejection(onlyFirst ? other : one, trace);
                    return plain(name, Result.DIFFERENT, summary, Optional.empty());
                })
                .orElseGet(() -> plain(name, Result.SAME, "They accept the same traces.", Optional.empty()));
    }

    private static String rejection(StateMachine machine, List<String> trace) {
        List<String> states = new Paths(machine).along(trace);
        int taken = states.size() - 1;
        String last = Names.spell(states.get(taken));
        return taken == trace.size()
                ? "it ends in " + last + ", which is not accepting."
                : "event " + (taken + 1) + ", " + Names.spell(trace.get(taken)) + ", has no edge from " + last + ".";
    }

    private static Stream<String> only(Version version, Optional<String> accepted) {
        return accepted.map(text -> "Only " + version.label() + " accepts " + Strings.quote(text)).stream();
    }

    private BlockComparison plain(String name, Result result, String summary, Optional<String> caveat) {
        return new BlockComparison(name, result, summary, caveat, new Side(first.label()), new Side(second.label()));
    }

    private static String contents(Version version) {
        String blocks = Stream.of(
                        version.automata().keySet().stream().map(name -> "the automaton " + name),
                        version.machines().keySet().stream().map(name -> "the state machine " + name),
                        version.regexes().keySet().stream().map(name -> "the regex " + name))
                .flatMap(names -> names)
                .collect(Collectors.joining(", "));
        return version.label() + " has "
                + (blocks.isEmpty() ? "no locations and no pattern" : Printable.visible(blocks));
    }
}
