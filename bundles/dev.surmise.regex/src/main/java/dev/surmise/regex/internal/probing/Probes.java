package dev.surmise.regex.internal.probing;

import dev.surmise.core.Lot;
import dev.surmise.regex.Mode;
import dev.surmise.regex.internal.automata.Product;
import dev.surmise.regex.internal.syntax.Acceptor;
import dev.surmise.regex.internal.syntax.CharSet;
import dev.surmise.regex.internal.syntax.Node;
import dev.surmise.regex.internal.syntax.Splice;
import dev.surmise.regex.internal.syntax.TextDifference;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tests for a pattern, in the order in which they tend to find faults. Each is made only when its turn comes. */
public final class Probes {

    /** Longer strings are for testing limits, and tell little else. */
    static final int SHORT = 60;

    /** A larger set beyond ASCII is a whole category, whose ends say little. */
    private static final int SMALL_SET = 500;

    private static final int FIRST_RANDOM_STRINGS = 20;
    private static final int MOST_CHANGES = 4;

    private static final int RANDOM_STRINGS = 3000;

    private final Tree tree;
    private final List<String> accepted;
    private final List<String> hints;
    private final SplittableRandom random;
    private final Sampler plain;
    private final List<Sampler.Site> lean;
    private final List<Sampler.Site> rich;

    public Probes(Tree tree, List<String> accepted, List<String> hints, long seed) {
        this.tree = tree;
        this.accepted = accepted;
        this.hints = hints;
        random = new SplittableRandom(seed);
        plain = new Sampler(Sampler.Style.LEAN, random);
        lean = plain.sites(tree.root());
        rich = new Sampler(Sampler.Style.RICH, random).sites(tree.root());
    }

    /** The plainest string through each part. */
    List<Supplier<Probe>> plainest() {
        List<Supplier<Probe>> probes = new ArrayList<>();
        add(probes, lean, site -> Stream.of(site.own()));
        return probes;
    }

    /** The likeliest strings on which it differs from the original, the newly rejected and the newly accepted in turns. */
    List<Supplier<Probe>> ofChanges(Probes original) {
        Acceptor before = original.tree.acceptor();
        Acceptor after = tree.acceptor();
        Map<Boolean, List<String>> changed = Stream.concat(
                        Product.of(tree, original.tree, Product.QUICK).witnesses().stream(),
                        Stream.of(original, this)
                                .flatMap(probes -> probes.all(Depth.LIKELY).stream())
                                .flatMap(probe -> probe.get().strings().stream()))
                .distinct()
                .filter(text -> text.length() < SHORT && before.verdict(text) != after.verdict(text))
                .collect(Collectors.partitioningBy(text -> after.accepts(text)));
        return IntStream.range(0, MOST_CHANGES)
                .boxed()
                .flatMap(i -> changed.values().stream()
                        .filter(texts -> i < texts.size())
                        .map(texts -> texts.get(i)))
                .<Supplier<Probe>>map(text -> () -> Probe.of(Stream.of(text)))
                .toList();
    }

    /** Tests of the parts that differ from the original, for an edit that went too far or not far enough. */
    List<Supplier<Probe>> ofEdits(Tree original) {
        List<Splice> edits = TextDifference.between(tree.pattern(), original.pattern());
        Predicate<Node> edited = node -> edits.stream()
                .anyMatch(edit -> (edit.start() < node.end() && edit.end() > node.start())
                        || (node.children().isEmpty() && edit.start() > node.start() && edit.start() < node.end()));
        List<Sampler.Site> atoms = lean.stream()
                .filter(site -> site.node() instanceof Node.Atom && edited.test(site.node()))
                .toList();
        List<Sampler.Site> repeats = lean.stream()
                .filter(site -> site.node() instanceof Node.Repeat repeat
                        && edits.stream()
                                .anyMatch(edit -> edit.start() < repeat.end()
                                        && edit.end() >= repeat.body().end() + (edit.start() == edit.end() ? 0 : 1)))
                .toList();
        List<Supplier<Probe>> probes = new ArrayList<>();
        add(probes, repeats, this::counts);
        add(probes, repeats, this::many);
        add(
                probes,
                atoms,
                site -> characters(
                        site, set -> set.size() > 1 ? Characters.TYPICAL.chars() : Characters.neighbours(set)));
        add(
                probes,
                atoms,
                site -> characters(
                        site,
                        set -> set.size() < 0x7F
                                ? set.chars().filter(c -> !Character.isLetterOrDigit(c))
                                : IntStream.empty()));
        return probes;
    }

    public List<Supplier<Probe>> all(Depth depth) {
        List<Supplier<Probe>> probes = new ArrayList<>(plainest());
        addLikely(probes);
        if (depth == Depth.THOROUGH) {
            addUnlikely(probes);
            addMangled(probes);
        }
        return probes;
    }

    private void addLikely(List<Supplier<Probe>> probes) {
        add(probes, lean, this::counts);
        add(probes, lean, site -> characters(site, Characters::ends));

        add(
                probes,
                lean,
                site -> site.node() instanceof Node.Atom atom
                        ? atom.beyond().stream()
                                .flatMap(c -> Stream.of(c, c - 1, c + 1))
                                .filter(Character::isValidCodePoint)
                                .map(Character::toString)
                        : Stream.of());
        add(probes, rich, site -> Stream.of(site.own()));
        add(
                probes,
                lean,
                site -> site.node() instanceof Node.Sequence
                        ? Stream.of()
                        : Stream.of("", site.own().repeat(2)));
        add(probes, lean, site -> characters(site, Characters::neighbours));
        probes.add(() -> Probe.of(
                Stream.of(lean, rich).flatMap(sites -> sweeping(sites.get(0).own()))));
        if (tree.mode() != Mode.MATCHES) {
            String whole = lean.get(0).own();
            probes.add(() -> Probe.of(Stream.of(whole + "a", "a" + whole, whole + " a", "a " + whole)));
        }
        add(
                probes,
                lean,
                site -> characters(site, set -> set.size() > 1 ? Characters.TYPICAL.chars() : IntStream.empty()));
        add(probes, lean, this::many);
        Sampler high = new Sampler(Sampler.Style.HIGH, random);
        add(
                probes,
                lean,
                site -> site.node() instanceof Node.Sequence
                        ? Stream.of(high.sample(site.node()), site.own())
                        : Stream.of());
    }

    private void addUnlikely(List<Supplier<Probe>> probes) {
        Sampler any = new Sampler(Sampler.Style.RANDOM, random);
        probes.addAll(Collections.nCopies(FIRST_RANDOM_STRINGS, () -> Probe.of(Stream.of(any.sample(tree.root())))));
        add(probes, rich, this::counts);
        add(probes, lean, site -> characters(site, set -> Characters.TYPICAL.chars()));
        add(probes, lean, site -> insertions(site, letters(Characters.INSERTED)));
        add(
                probes,
                lean,
                site -> insertions(
                        site,
                        Characters.bothCases(rich.get(0).own().chars())
                                .distinct()
                                .mapToObj(Character::toString)));

        add(
                probes,
                lean,
                site -> site.node() instanceof Node.Repeat
                                && site.own().length() > 1
                                && site.own().length() < SHORT
                        ? letters(Characters.TYPICAL + rich.get(0).own())
                                .distinct()
                                .map(it -> site.own().substring(0, site.own().length() / 2)
                                        + it
                                        + site.own().substring(site.own().length() / 2))
                        : Stream.of());
        add(probes, lean, this::rearrangements);
        probes.add(() -> Probe.of(Stream.of(lean, rich)
                .flatMap(sites -> withAnotherField(sites.get(0).own()))));
        for (List<Sampler.Site> sites : List.of(lean, rich)) {
            add(probes, sites, site -> characters(site, set -> Characters.WIDE.chars()));
        }
        add(probes, lean, site -> insertions(site, letters(CharSet.READABLE.substring(0, 98))));
        add(
                probes,
                rich,
                site -> insertions(site, Stream.concat(letters(Characters.INSERTED), letters(punctuation()))));
        add(
                probes,
                lean,
                site -> insertions(
                        site,
                        letters(punctuation() + "-.")
                                .flatMap(it -> Stream.of(it + "a", it + "1", "a" + it, "1" + it))));
        add(
                probes,
                lean,
                site -> site.node() instanceof Node.Repeat
                        ? letters(CharSet.READABLE.substring(0, 62)).map(it -> site.own() + it + "1")
                        : Stream.of());
        add(
                probes,
                lean,
                site -> site.node().children().isEmpty()
                                && site.node().end() < tree.pattern().length()
                                && site.node().start() > 0
                        ? Stream.of()
                        : hints.stream().flatMap(it -> Stream.of(it, it + site.own(), site.own() + it)));
    }

    private void addMangled(List<Supplier<Probe>> probes) {
        List<Sampler> samplers = Stream.concat(Stream.of("", "", "0", "9"), letters(punctuation()))
                .map(favourite -> new Sampler(Sampler.Style.RANDOM, random, favourite))
                .toList();
        probes.addAll(Collections.nCopies(
                RANDOM_STRINGS / 50,
                () -> Probe.of(Stream.generate(() -> mangled(Lot.pick(random, samplers)))
                        .limit(50))));
    }

    /** Strings that show what a pattern does: its plainest with something before or after them, and its likeliest probes. */
    public static Stream<String> habits(Tree tree) {
        Probes probes = new Probes(tree, List.of(), List.of(), 1);
        String plainest = probes.rich.get(0).own();
        Stream<String> padded = Stream.of("a", "1", "-", ".", " ", "aa", "--", "..", "!")
                .flatMap(it -> Stream.of(plainest + it, it + plainest));
        return Stream.concat(
                tree.mode() == Mode.MATCHES ? padded : Stream.of(),
                probes.all(Depth.LIKELY).stream().flatMap(probe -> probe.get().strings().stream()));
    }

    /** For each repeat, many copies of its body and then a character that is unlikely to fit. */
    public static Stream<String> pumping(Tree tree, int copies) {
        return Stream.of(Sampler.Style.LEAN, Sampler.Style.RICH)
                .map(style -> new Sampler(style, new SplittableRandom(1)))
                .flatMap(sampler -> sampler.sites(tree.root()).stream()
                        .filter(site -> site.node() instanceof Node.Repeat repeat && repeat.max() > 1)
                        .flatMap(site -> Stream.of("\n\u0000", "!")
                                .map(end -> site.before()
                                        + sampler.copies(site.node().children().get(0), copies)
                                        + end)));
    }

    private Stream<String> many(Sampler.Site site) {
        return site.node() instanceof Node.Repeat it && it.max() == Node.Repeat.UNBOUNDED
                ? Stream.of(plain.copies(
                        it.body(),
                        it.min() + (it.body() instanceof Node.Atom ? Counts.MOST_COPIES : Counts.MOST_COPIES / 4)))
                : Stream.of();
    }

    private static void add(
            List<Supplier<Probe>> probes, List<Sampler.Site> sites, Function<Sampler.Site, Stream<String>> texts) {
        sites.forEach(site -> probes.add(() -> Probe.at(site, texts.apply(site))));
    }

    private Stream<String> counts(Sampler.Site site) {
        if (!(site.node() instanceof Node.Repeat repeat)) {
            return Stream.of();
        }
        int last = repeat.max() == Node.Repeat.UNBOUNDED ? repeat.min() + 2 : repeat.max();
        return IntStream.of(repeat.min() - 1, repeat.min(), last, last + 1)
                .filter(count -> count >= 0)
                .mapToObj(count -> plain.copies(repeat.body(), count));
    }

    private static Stream<String> characters(Sampler.Site site, Function<CharSet, IntStream> chosen) {
        return site.node() instanceof Node.Atom atom
                ? chosen.apply(atom.set())
                        .filter(c -> c >= 0
                                && (c < 0x80
                                        || Characters.WIDE.indexOf(c) >= 0
                                        || (atom.set().size() < SMALL_SET
                                                && atom.set().contains(c))))
                        .mapToObj(Character::toString)
                : Stream.of();
    }

    /** Changes to a whole string, for faults that every part shares. */
    private static Stream<String> sweeping(String text) {
        Stream<String> separators = letters(text.replaceAll("[a-zA-Z0-9]", ""))
                .distinct()
                .flatMap(it -> Stream.of(text.replace(it, ""), text.replace(it, " "), text.replace(it, "-")));
        return Stream.concat(Stream.of("", text.toUpperCase(Locale.ROOT), text.toLowerCase(Locale.ROOT)), separators);
    }

    /** A string with its first or last fields once more, as a time with seconds is. */
    private static Stream<String> withAnotherField(String text) {
        return IntStream.range(0, Math.min(text.length(), 60))
                .filter(at -> !Character.isLetterOrDigit(text.charAt(at)))
                .boxed()
                .flatMap(at -> Stream.of(text + text.substring(at), text.substring(0, at + 1) + text));
    }

    private static Stream<String> insertions(Sampler.Site site, Stream<String> texts) {
        if (site.node() instanceof Node.Atom) {
            return texts.map(text -> text + site.own());
        }
        boolean ends = site.node() instanceof Node.Sequence || site.node() instanceof Node.Repeat;
        return ends ? texts.flatMap(text -> Stream.of(site.own() + text, text + site.own())) : Stream.of();
    }

    /** A sequence without a stretch of its parts, or with two of them swapped. */
    private Stream<String> rearrangements(Sampler.Site site) {
        List<String> parts = site.node() instanceof Node.Sequence
                ? site.node().children().stream().limit(16).map(plain::sample).toList()
                : List.of();
        String rest = site.own().substring(String.join("", parts).length());
        return IntStream.range(0, parts.size())
                .boxed()
                .flatMap(i -> IntStream.range(i + 1, parts.size()).boxed().flatMap(j -> {
                    List<String> swapped = new ArrayList<>(parts);
                    Collections.swap(swapped, i, j);
                    return Stream.of(
                            String.join("", swapped) + rest,
                            String.join("", parts.subList(0, i))
                                    + String.join("", parts.subList(j + 1, parts.size()))
                                    + rest);
                }));
    }

    private String punctuation() {
        return letters(rich.get(0).own().replaceAll("[a-zA-Z0-9]", ""))
                .distinct()
                .collect(Collectors.joining());
    }

    private String mangled(Sampler sampler) {
        StringBuilder text = new StringBuilder(
                accepted.isEmpty() || random.nextInt(3) > 0 ? sampler.sample(tree.root()) : Lot.pick(random, accepted));
        for (int edits = random.nextInt(4); edits > 0; edits--) {
            int at = random.nextInt(text.length() + 1);
            String source =
                    random.nextBoolean() && !text.isEmpty() ? text.toString() : CharSet.READABLE.substring(0, 97);
            int from = random.nextInt(source.length());
            text.replace(at, at + random.nextInt(2), random.nextInt(4) == 0 ? "" : source.substring(from, from + 1));
        }
        return text.toString();
    }

    private static Stream<String> letters(String text) {
        return text.codePoints().mapToObj(Character::toString);
    }
}
