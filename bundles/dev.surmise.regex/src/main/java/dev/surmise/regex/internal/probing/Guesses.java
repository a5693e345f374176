package dev.surmise.regex.internal.probing;

import dev.surmise.regex.internal.syntax.CharSet;
import dev.surmise.regex.internal.syntax.Node;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Strings that may be right although the plainest one for a part is not: with one of the usual slips undone, or several. */
final class Guesses {
    private static final int MOST_PAIRS = 1500;
    private static final int MOST_WRITTEN = 6;
    private static final int AS_WRITTEN = 5;
    private static final String ESCAPES = "dws";
    private static final String ESCAPED = "1a ";

    private final Probe.Place place;
    private final SplittableRandom random;
    private final Sampler plain;
    private final Sampler high;
    private final List<Sampler.Slip> sweeping = new ArrayList<>();
    private final List<Sampler.Slip> single = new ArrayList<>();

    private Guesses(Tree tree, Probe.Place place, SplittableRandom random) {
        this.place = place;
        this.random = random;
        plain = new Sampler(Sampler.Style.LEAN, random);
        high = new Sampler(Sampler.Style.HIGH, random);
        List<Node> nodes = place.node().all().toList();
        sweep(text -> text.toLowerCase(Locale.ROOT));
        sweep(text -> text.toUpperCase(Locale.ROOT));
        for (String separator : List.of("", "-", " ")) {
            sweep(text -> text.replaceAll("[^\\p{L}\\d]", separator));
        }
        sweeping.add(new Sampler.Slip(
                node -> node instanceof Node.Atom && ESCAPES.contains(tree.text(node)), Guesses::unescaped));
        sweeping.add(new Sampler.Slip(
                node -> node instanceof Node.Atom atom && atom.set().includes(CharSet.matching(".")), own -> "."));
        nodes.stream()
                .map(Guesses::negated)
                .filter(text -> !text.isEmpty())
                .distinct()
                .forEach(text -> sweeping.add(new Sampler.Slip(
                        node -> negated(node).equals(text), own -> own.isEmpty() ? text : text.repeat(own.length()))));

        sweeping.add(Sampler.Slip.NOTHING_OPTIONAL);
        List<String> written = nodes.stream()
                .filter(node -> node instanceof Node.Atom atom && atom.set().size() == 1)
                .map(plain::sample)
                .distinct()
                .limit(MOST_WRITTEN)
                .toList();
        for (Node node : nodes) {

            String text = tree.text(node);
            changes(node, text, written).forEach(change -> {
                single.add(new Sampler.Slip(
                        other -> other.start() == node.start()
                                && other.end() == node.end()
                                && other.getClass() == node.getClass(),
                        change));
                single.add(new Sampler.Slip(
                        other -> other.getClass() == node.getClass()
                                && tree.text(other).equals(text),
                        change));
            });
        }
    }

    /** The likeliest come first, and none comes twice. */
    static Stream<String> at(Tree tree, Probe.Place place, SplittableRandom random) {
        return new Guesses(tree, place, random).all();
    }

    /** The plainest string with any one character dropped, replaced or added. Those that the pattern has come first. */
    static Stream<String> typos(Tree tree, Probe.Place place) {
        String text = new Sampler(Sampler.Style.LEAN, new SplittableRandom(1)).sample(place.node());
        Stream<String> keys =
                (tree.pattern() + CharSet.READABLE).codePoints().distinct().mapToObj(Character::toString);
        List<String> edits = Stream.concat(Stream.of(""), keys).toList();
        int places = text.length() + 1;
        // By number, since the iterator of a flat map would make all of a long text's at once.
        return IntStream.range(0, 2 * places * edits.size()).mapToObj(i -> {
            int at = i % places;
            int rest = Math.min(text.length(), at + 1 - i / places % 2);
            return place.before()
                    + text.substring(0, at)
                    + edits.get(i / places / 2)
                    + text.substring(rest)
                    + place.after();
        });
    }

    private Stream<String> all() {
        List<Sampler.Slip> broad = effective(sweeping);
        List<Sampler.Slip> slips =
                effective(Stream.concat(broad.stream(), single.stream()).toList());
        Sampler any = new Sampler(Sampler.Style.RANDOM, random);
        Sampler wild = new Sampler(Sampler.Style.WILD, random);
        return Stream.of(
                        Stream.of(sample(List.of())),
                        broad.stream().map(slip -> sample(List.of(slip))),
                        Stream.generate(() -> any.sample(place.node())).limit(AS_WRITTEN),
                        slips.stream().map(slip -> sample(List.of(slip))),
                        broad.stream()
                                .flatMap(one -> broad.stream()
                                        .flatMap(other ->
                                                broad.stream().map(third -> sample(List.of(one, other, third))))),
                        slips.stream().flatMap(slip -> broad.stream().map(sweep -> sample(List.of(slip, sweep)))),
                        misspelt(sample(List.of())),
                        IntStream.range(0, slips.isEmpty() ? 0 : 2 * MOST_PAIRS)
                                .mapToObj(i -> i % 3 == 2
                                        ? wild.sample(place.node())
                                        : sample(random.ints(i % 9 == 0 ? 3 : 2, 0, slips.size())
                                                .mapToObj(pick -> broad.isEmpty() || random.nextBoolean()
                                                        ? slips.get(pick)
                                                        : broad.get(pick % broad.size()))
                                                .toList())))
                .flatMap(Function.identity())
                .filter(text -> !text.isEmpty() || (place.before() + place.after()).isEmpty())
                .distinct()
                .map(text -> place.before() + text + place.after());
    }

    /** A short word with one letter more. */
    private static Stream<String> misspelt(String word) {
        String letters = word.matches("[A-Z]{2,4}")
                ? "EAIORSTNLUCDMPHGBFYWKVXZJQ"
                : word.matches("[A-Za-z][a-z]{1,4}") ? "eaiorstnlucdmphgbfywkvxzjq" : "";
        return letters.chars()
                .boxed()
                .flatMap(c -> IntStream.rangeClosed(0, word.length())
                        .mapToObj(at -> word.substring(0, at) + Character.toString(c) + word.substring(at)));
    }

    /** One slip for each string that a slip can make. */
    private List<Sampler.Slip> effective(List<Sampler.Slip> slips) {
        Set<String> seen = new HashSet<>(Set.of(sample(List.of())));
        return slips.stream().filter(slip -> seen.add(sample(List.of(slip)))).toList();
    }

    private String sample(List<Sampler.Slip> slips) {
        return plain.with(slips).sample(place.node());
    }

    private void sweep(UnaryOperator<String> change) {
        sweeping.add(new Sampler.Slip(Node.Atom.class::isInstance, change));
    }

    private Stream<UnaryOperator<String>> changes(Node node, String text, List<String> written) {
        if (node instanceof Node.Atom atom) {
            Stream<String> others = Stream.concat(
                    Stream.of(
                            "",
                            negated(atom),
                            negated(atom).isEmpty()
                                    ? ""
                                    : high.character(atom.set().complement()),
                            unescaped(text),
                            text.matches("\\\\[a-zA-Z]") ? text.substring(1) : ""),
                    atom.set().size() > 1
                            ? Stream.concat(Stream.of("1", "a", ".", high.sample(atom)), written.stream())
                            : Stream.of());
            return Stream.concat(
                    Stream.of(own -> own.toLowerCase(Locale.ROOT), own -> own.toUpperCase(Locale.ROOT)),
                    others.filter(other -> other.length() < 2).map(other -> own -> other));
        } else if (node instanceof Node.Repeat repeat) {
            String copy = plain.sample(repeat.body());

            return Stream.of(
                    own -> own.substring(Math.min(own.length(), copy.length())),
                    own -> own + (own.isEmpty() ? copy : own.substring(0, Math.min(own.length(), copy.length()))),
                    own -> own.isEmpty() ? negated(repeat) : own,
                    own -> text.matches("(?s).*[*+?]") ? copy + text.substring(text.length() - 1) : own);
        } else if (node instanceof Node.Mark && text.length() == 1) {
            return Stream.of(own -> text);
        } else if (node instanceof Node.Choice) {
            return node.children().stream().skip(1).map(plain::sample).map(branch -> own -> branch);
        }
        return Stream.of();
    }

    /** A character that a negated class, or a repeat of one, would take without its negation. */
    private static String negated(Node node) {
        Node body = node instanceof Node.Repeat repeat ? repeat.body() : node;
        return body instanceof Node.Atom atom
                        && atom.set().size() > 0x8000
                        && !atom.set().includes(CharSet.matching("."))
                ? atom.set().complement().example()
                : "";
    }

    /** What a letter would stand for if it had lost its backslash. */
    private static String unescaped(String text) {
        int at = text.length() == 1 ? ESCAPES.indexOf(text) : -1;
        return at < 0 ? text : ESCAPED.substring(at, at + 1);
    }
}
