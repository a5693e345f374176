package dev.surmise.regex.internal.probing;

import dev.surmise.regex.internal.syntax.CharSet;
import dev.surmise.regex.internal.syntax.Node;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Writes strings that a pattern's parts match, as far as those can tell: it pays no heed to look-around. */
final class Sampler {
    /** Longer than any string that a test needs, and a stop to nested counts. */
    private static final int LONGEST = 10_000;

    private final String favourite;
    private final IdentityHashMap<CharSet, int[]> members = new IdentityHashMap<>();
    private final Style style;
    private final SplittableRandom random;
    private List<Slip> slips = List.of();

    /** A change to the text of some parts. */
    record Slip(Predicate<Node> where, UnaryOperator<String> change) {
        /** Each character that may be repeated is there at least once. */
        static final Slip NOTHING_OPTIONAL = new Slip(node -> false, UnaryOperator.identity());
    }

    /** How a sampler chooses. */
    enum Style {
        /** The first branch and the fewest repeats, so that no other part can hide a fault. */
        LEAN,
        /** The last branch, and each optional part. */
        RICH,
        /** As lean, with the last character of each set. */
        HIGH,
        RANDOM,
        /** As if the pattern had a few of the usual slips, to find a right string where it accepts none. */
        WILD
    }

    /** A part, a string for it, and the text around that. */
    record Site(Node node, String before, String own, String after) {
        String with(String text) {
            return before + text + after;
        }
    }

    Sampler(Style style, SplittableRandom random) {
        this(style, random, "");
    }

    /** A random sampler takes the favourite character wherever it can, or nearly, since rules often single out runs of one. */
    Sampler(Style style, SplittableRandom random, String favourite) {
        this.favourite = favourite;
        this.style = style;
        this.random = random;
    }

    Sampler with(List<Slip> undone) {
        Sampler sampler = new Sampler(style, random, favourite);
        sampler.slips = undone;
        return sampler;
    }

    String sample(Node node) {
        String text = faithfully(node);
        for (Slip slip : slips) {
            text = slip.where().test(node) ? slip.change().apply(text) : text;
        }
        return text;
    }

    private String faithfully(Node node) {
        if (node instanceof Node.Atom atom) {
            return atom.set().isEmpty() && !atom.beyond().isEmpty()
                    ? Character.toString(atom.beyond().get(0))
                    : character(atom.set());
        } else if (node instanceof Node.Mark mark) {
            return mark.referent().map(this::sample).orElse("");
        } else if (node instanceof Node.Repeat repeat) {
            return copies(repeat.body(), count(repeat));
        } else if (node instanceof Node.Group group && group.looks()) {
            return "";
        } else if (node instanceof Node.Choice choice) {
            int branches = choice.children().size();
            return sample(choice.children()
                    .get(
                            style == Style.LEAN || style == Style.HIGH
                                    ? 0
                                    : style == Style.RICH ? branches - 1 : random.nextInt(branches)));
        }
        return node.children().stream().map(this::sample).collect(Collectors.joining());
    }

    String copies(Node body, int count) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < Math.min(count, LONGEST) && text.length() < LONGEST; i++) {
            text.append(sample(body));
        }
        return text.toString();
    }

    /** A site for each part, parents first. */
    List<Site> sites(Node root) {
        return sites(root, "", "");
    }

    List<Site> sites(Node part, String before, String after) {
        List<Site> sites = new ArrayList<>();
        collect(part, before, after, sites);
        return sites;
    }

    private void collect(Node node, String before, String after, List<Site> sites) {
        sites.add(new Site(node, before, sample(node), after));
        if (node instanceof Node.Sequence) {
            List<String> parts = node.children().stream().map(this::sample).toList();
            for (int i = 0; i < parts.size(); i++) {
                collect(
                        node.children().get(i),
                        before + String.join("", parts.subList(0, i)),
                        String.join("", parts.subList(i + 1, parts.size())) + after,
                        sites);
            }
        } else if (node instanceof Node.Repeat repeat) {
            String others = copies(repeat.body(), count(repeat) - 1);
            collect(
                    repeat.body(),
                    style == Style.LEAN ? before : before + others,
                    style == Style.LEAN ? others + after : after,
                    sites);
        } else if (node instanceof Node.Group group && group.looks()) {
            collect(
                    group.body(),
                    before,
                    after.substring(
                            Math.min(after.length(), sample(group.body()).length())),
                    sites);
        } else {
            node.children().forEach(child -> collect(child, before, after, sites));
        }
    }

    private int count(Node.Repeat repeat) {
        int wanted = switch (style) {
            case LEAN, HIGH ->
                repeat.max() > 1 && repeat.body() instanceof Node.Atom && slips.contains(Slip.NOTHING_OPTIONAL) ? 1 : 0;
            case RICH -> repeat.min() == 0 ? 1 : 2;
            case RANDOM, WILD -> repeat.min() + random.nextInt(random.nextInt(6) == 0 ? 13 : 3);
        };
        int count = Math.max(repeat.min(), Math.min(repeat.max(), wanted));
        return style == Style.WILD && random.nextInt(12) == 0 ? Math.max(0, count + random.nextInt(-1, 2)) : count;
    }

    String character(CharSet set) {
        if (style == Style.LEAN || style == Style.RICH) {
            return set.example();
        }
        if (style == Style.HIGH) {
            return set.chars().takeWhile(c -> c < 0x7F).max().stream()
                    .mapToObj(Character::toString)
                    .findFirst()
                    .orElseGet(set::example);
        }
        if (!favourite.isEmpty() && set.contains(favourite.charAt(0)) && random.nextInt(5) > 0) {
            return favourite;
        }
        if (style == Style.WILD && set.size() > 0x8000 && random.nextBoolean()) {
            return any(set.complement());
        }
        String own = any(set);
        if (style == Style.WILD && random.nextInt(14) == 0) {
            String lower = own.toLowerCase(Locale.ROOT);
            return own.matches("[a-zA-Z]") ? (own.equals(lower) ? own.toUpperCase(Locale.ROOT) : lower) : "";
        }
        return own;
    }

    private String any(CharSet set) {
        int[] readable = members.computeIfAbsent(
                set,
                key -> CharSet.READABLE.chars().limit(96).filter(set::contains).toArray());
        return readable.length == 0 ? set.example() : Character.toString(readable[random.nextInt(readable.length)]);
    }
}
