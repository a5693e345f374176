package dev.surmise.regex.internal.search;

import dev.surmise.regex.Mode;
import dev.surmise.regex.internal.syntax.CharSet;
import dev.surmise.regex.internal.syntax.Node;
import dev.surmise.regex.internal.syntax.Spelling;
import dev.surmise.regex.internal.syntax.Splice;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Mends several slips at once, where no single edit makes a pattern accept a string: it matches the string with the fewest mistakes. */
final class Alignment {
    /** With more mistakes, the string has little to do with the pattern. */
    private static final int MOST_MISTAKES = 5;

    private final String text;

    /** An atom that took a character it does not have, or none. Or a repeat that went on, with a character for each round too many. */
    private record Mistake(Node part, String taken) {
        /** Where the text begins that must change. */
        int place() {
            return part instanceof Node.Repeat repeat ? repeat.body().end() : part.start();
        }
    }

    private Alignment(String text) {
        this.text = text;
    }

    /** Patterns with all mistaken atoms replaced, and with all of them widened. */
    static Stream<String> mending(Tree tree, String text) {
        Map<Integer, List<Mistake>> starts = new TreeMap<>();
        IntStream.rangeClosed(0, tree.mode() == Mode.FIND ? text.length() : 0).forEach(at -> starts.put(at, List.of()));
        return new Alignment(text)
                .after(tree.root(), starts).entrySet().stream()
                        .filter(end -> tree.mode() != Mode.MATCHES || end.getKey() == text.length())
                        .map(Map.Entry::getValue)
                        .min(Comparator.comparingDouble(Alignment::cost))
                        .filter(mistakes -> mistakes.size() > 1)
                        .stream()
                        .flatMap(mistakes -> Stream.of(mend(tree, mistakes, true), mend(tree, mistakes, false)));
    }

    /** For each place where a part can end, the cheapest mistakes that lead there. */
    private Map<Integer, List<Mistake>> after(Node node, Map<Integer, List<Mistake>> starts) {
        Map<Integer, List<Mistake>> ends = new TreeMap<>();
        if (node instanceof Node.Atom atom) {
            starts.forEach((at, mistakes) -> {
                offer(ends, at, with(mistakes, new Mistake(atom, "")));
                if (at < text.length()) {
                    offer(
                            ends,
                            at + 1,
                            atom.set().contains(text.charAt(at))
                                    ? mistakes
                                    : with(mistakes, new Mistake(atom, text.substring(at, at + 1))));
                }
            });
        } else if (node instanceof Node.Repeat repeat) {
            Map<Integer, List<Mistake>> current = starts;
            for (int count = 0; !current.isEmpty() && count <= text.length(); count++) {
                if (count > repeat.max()) {
                    current = new TreeMap<>(current);
                    current.replaceAll((at, mistakes) -> with(mistakes, new Mistake(repeat, "+")));
                }
                if (count >= repeat.min()) {
                    current = new TreeMap<>(current);
                    current.entrySet().removeIf(it -> !offer(ends, it.getKey(), it.getValue()));
                }
                current = after(repeat.body(), current);
            }
        } else if (node instanceof Node.Choice) {
            node.children()
                    .forEach(branch -> after(branch, starts).forEach((at, mistakes) -> offer(ends, at, mistakes)));
        } else {
            Map<Integer, List<Mistake>> current = starts;
            for (Node part : node instanceof Node.Group group && group.looks() ? List.<Node>of() : node.children()) {
                current = after(part, current);
            }
            ends.putAll(current);
        }
        return ends;
    }

    private static boolean offer(Map<Integer, List<Mistake>> ends, int at, List<Mistake> mistakes) {
        List<Mistake> known = ends.get(at);
        boolean better = cost(mistakes) <= MOST_MISTAKES && (known == null || cost(mistakes) < cost(known));
        if (better) {
            ends.put(at, mistakes);
        }
        return better;
    }

    private static List<Mistake> with(List<Mistake> mistakes, Mistake next) {
        List<Mistake> all = new ArrayList<>(mistakes);
        all.add(next);
        return all;
    }

    /** An atom that errs again in the same way is mended already. */
    private static double cost(List<Mistake> mistakes) {
        double cost = 0;
        for (int i = 0; i < mistakes.size(); i++) {
            Mistake own = mistakes.get(i);
            boolean again = i > 0
                    && mistakes.get(i - 1).place() == own.place()
                    && mistakes.get(i - 1).taken().length() == own.taken().length();
            cost += again && own.part() instanceof Node.Atom ? 0.3 : 1;
        }
        return cost;
    }

    private static String mend(Tree tree, List<Mistake> mistakes, boolean replacing) {
        NavigableMap<Integer, Mistake> merged = new TreeMap<>();
        mistakes.forEach(it ->
                merged.merge(it.place(), it, (one, other) -> new Mistake(one.part(), one.taken() + other.taken())));
        String pattern = tree.pattern();
        for (Mistake mistake : merged.descendingMap().values()) {
            pattern = new Splice(
                            mistake.place(),
                            mistake.part().end(),
                            mended(mistake, tree.text(mistake.part()), replacing))
                    .applyTo(pattern);
        }
        return pattern;
    }

    private static String mended(Mistake mistake, String old, boolean replacing) {
        if (mistake.part() instanceof Node.Repeat repeat) {
            return Spelling.quantifier(
                            repeat.min(), repeat.max() + mistake.taken().length())
                    + repeat.suffix();
        }
        CharSet set = ((Node.Atom) mistake.part()).set();
        CharSet taken = CharSet.of(mistake.taken().chars());
        if (taken.isEmpty()) {
            return replacing ? "" : old + "?";
        } else if (old.matches("[dws]")
                && CharSet.matching("\\" + old).includes(taken)
                && !old.equalsIgnoreCase(mistake.taken().substring(0, 1))) {
            return "\\" + old;
        } else if (replacing && set.size() == 1) {
            return Spelling.of(taken, "").stream().findFirst().orElse(old);
        }
        CharSet wanted = replacing && set.size() > 0x8000 ? set.complement() : set.plus(taken);
        return Spelling.of(wanted, old).stream().reduce((first, last) -> last).orElse(old);
    }
}
