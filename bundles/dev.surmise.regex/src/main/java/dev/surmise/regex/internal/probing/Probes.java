package dev.surmise.regex.internal.probing;

import dev.surmise.regex.internal.syntax.CharSet;
import dev.surmise.regex.internal.syntax.Node;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tests for a pattern, in the order in which they tend to find faults. Each is made only when its turn comes. */
public final class Probes {
    /** ASCII, and one of each kind beyond it: a letter, a digit, spaces, line ends, a currency sign and a mark. */
    static final String WIDE =
            CharSet.READABLE + "\u00C9\u4E2D\u0663\u00A0\u2003\u3000\u0085\u2028\u20AC\u0301\u200B\u00A1";

    /** A larger set beyond ASCII is a whole category, whose ends say little. */
    private static final int SMALL_SET = 500;

    private static final String TYPICAL = "a1A -_.";
    private static final String INSERTED = " -+.a1:/,\t\n";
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

    public List<Supplier<Probe>> all(boolean onlyLikeliest) {
        List<Supplier<Probe>> probes = new ArrayList<>();
        add(probes, lean, site -> Stream.of(site.own()));
        add(probes, lean, this::counts);
        add(
                probes,
                lean,
                site -> characters(
                        site,
                        set -> set.ranges().stream().limit(8).flatMapToInt(it -> IntStream.of(it.first(), it.last()))));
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
        add(probes, lean, site -> characters(site, Probes::neighbours));
        probes.add(() -> Probe.of(
                Stream.of(lean, rich).flatMap(sites -> sweeping(sites.get(0).own()))));
        add(probes, lean, site -> characters(site, set -> set.size() > 1 ? TYPICAL.chars() : IntStream.empty()));
        add(
                probes,
                lean,
                site -> site.node() instanceof Node.Repeat it && it.max() == Node.Repeat.UNBOUNDED
                        ? Stream.of(plain.copies(
                                it.body(),
                                it.min()
                                        + (it.body() instanceof Node.Atom
                                                ? Examiner.MOST_COPIES
                                                : Examiner.MOST_COPIES / 4)))
                        : Stream.of());
        if (onlyLikeliest) {
            return probes;
        }
        add(probes, rich, this::counts);
        add(probes, lean, site -> characters(site, set -> TYPICAL.chars()));
        add(probes, lean, site -> insertions(site, letters(INSERTED)));
        add(probes, lean, this::rearrangements);
        probes.add(() -> Probe.of(Stream.of(lean, rich)
                .flatMap(sites -> withAnotherField(sites.get(0).own()))));
        for (List<Sampler.Site> sites : List.of(lean, rich)) {
            add(probes, sites, site -> characters(site, set -> WIDE.chars()));
        }
        add(probes, lean, site -> insertions(site, letters(CharSet.READABLE.substring(0, 98))));
        add(probes, rich, site -> insertions(site, Stream.concat(letters(INSERTED), letters(punctuation()))));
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
                site -> site.node().children().isEmpty()
                                && site.node().end() < tree.pattern().length()
                                && site.node().start() > 0
                        ? Stream.of()
                        : hints.stream().limit(200).flatMap(it -> Stream.of(it, it + site.own(), site.own() + it)));
        List<Sampler> samplers = Stream.concat(Stream.of("", "", "0", "9"), letters(punctuation()))
                .map(favourite -> new Sampler(Sampler.Style.RANDOM, random, favourite))
                .toList();
        probes.addAll(Collections.nCopies(
                RANDOM_STRINGS / 50,
                () -> Probe.of(Stream.generate(() -> mangled(samplers.get(random.nextInt(samplers.size()))))
                        .limit(50))));

        return probes;
    }

    /** Right strings with one branch of a choice in place of another, so that no branch is dropped for want of a test. */
    static Stream<String> otherBranches(Tree tree, List<String> accepted) {
        Sampler sampler = new Sampler(Sampler.Style.LEAN, new SplittableRandom(1));
        return tree.root()
                .all()
                .filter(node -> node instanceof Node.Choice
                        && node.children().size() > 1
                        && node.children().size() <= 8)
                .flatMap(choice -> {
                    List<String> branches = choice.children().stream()
                            .map(sampler::sample)
                            .filter(text -> text.length() > 1)
                            .toList();
                    return branches.stream()
                            .flatMap(one -> accepted.stream()
                                    .limit(1)
                                    .filter(text -> text.contains(one))
                                    .flatMap(text -> branches.stream()
                                            .map(other -> text.substring(0, text.lastIndexOf(one))
                                                    + other
                                                    + text.substring(text.lastIndexOf(one) + one.length()))));
                });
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

    /** Strings that may be right although the plainest one for a part is not: with one of the usual slips undone, or several. */
    Stream<String> guesses(Probe.Place place) {
        List<Sampler.Site> sites = plain.sites(place.node(), place.before(), place.after());
        Sampler.Site whole = sites.get(0);
        Sampler wild = new Sampler(Sampler.Style.WILD, random);
        return Stream.of(
                        Stream.of(whole.with(whole.own())),
                        sites.stream().flatMap(site -> opposites(site).map(site::with)),
                        sweeping(whole.own()).filter(text -> !text.isEmpty()).map(whole::with),
                        Stream.generate(() -> whole.with(wild.sample(place.node())))
                                .limit(RANDOM_STRINGS))
                .flatMap(Function.identity());
    }

    /** An atom's text in the other case, from outside a negated class, or left out. */
    private static Stream<String> opposites(Sampler.Site site) {
        Node body = site.node() instanceof Node.Repeat repeat ? repeat.body() : site.node();
        if (!(body instanceof Node.Atom atom)) {
            return Stream.of();
        }
        String own = site.own();
        String other = atom.set().size() > 0x8000
                ? atom.set().complement().example()
                : atom.set().size() > 1 && own.matches("[a-z]+") ? "1" : "";
        return Stream.of(
                other.repeat(Math.max(1, own.length())), own.toUpperCase(Locale.ROOT), own.toLowerCase(Locale.ROOT));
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
                                        || WIDE.indexOf(c) >= 0
                                        || (atom.set().size() < SMALL_SET
                                                && atom.set().contains(c))))
                        .mapToObj(Character::toString)
                : Stream.of();
    }

    /** What a slip of one would have left out: the other case, and the characters beside a range. */
    private static IntStream neighbours(CharSet set) {
        IntStream cases =
                set.example().chars().flatMap(c -> IntStream.of(Character.toUpperCase(c), Character.toLowerCase(c)));
        boolean digit = set.example().matches("\\d");
        return IntStream.concat(
                cases,
                set.ranges().stream()
                        .limit(set.size() > 1 || digit ? 8 : 0)
                        .flatMapToInt(it -> IntStream.of(it.first() - 1, it.last() + 1)));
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
                accepted.isEmpty() || random.nextInt(3) > 0
                        ? sampler.sample(tree.root())
                        : accepted.get(random.nextInt(accepted.size())));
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
