package dev.surmise.regex.internal.probing;

import dev.surmise.regex.internal.syntax.Node;
import dev.surmise.regex.internal.syntax.Splice;
import dev.surmise.regex.internal.syntax.TextDifference;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The branches and optional parts of the original, each set in a string that is right but for it. */
final class Parts {
    private static final int MOST = 60;

    private Parts() {}

    /** The text around each is corrected as the nearest right string corrects the original's plainest one. */
    static List<Probe.Place> of(Tree original, List<String> accepted) {
        Sampler plain = new Sampler(Sampler.Style.LEAN, new SplittableRandom(1));
        Set<String> optional = original.root()
                .all()
                .flatMap(node -> node instanceof Node.Repeat repeat && repeat.min() == 0
                        ? Stream.of(
                                repeat.body() instanceof Node.Group group
                                        ? group.body().children().get(0)
                                        : repeat.body())
                        : node instanceof Node.Choice && node.children().size() > 1
                                ? node.children().stream()
                                : Stream.<Node>empty())
                .map(Parts::key)
                .collect(Collectors.toSet());
        return plain.sites(original.root()).stream()
                .filter(site -> optional.contains(key(site.node())))
                .limit(MOST)
                .map(site -> corrected(site, accepted))
                .toList();
    }

    private static String key(Node node) {
        return node.getClass().getSimpleName() + node.start() + "-" + node.end();
    }

    private static Probe.Place corrected(Sampler.Site site, List<String> accepted) {
        String around = site.before() + site.after();
        if (around.isEmpty() || around.length() > Probes.SHORT) {
            return new Probe.Place(site.node(), site.before(), site.after());
        }
        String nearest = accepted.stream()
                .limit(MOST)
                .min(Comparator.comparingInt(text -> text.length() - 3 * TextDifference.common(around, text)))
                .orElse(around);
        int gap = site.before().length();
        String before = site.before();
        String after = site.after();
        List<Splice> edits = new ArrayList<>(TextDifference.between(around, nearest, 1));
        Collections.reverse(edits);
        for (Splice edit : edits) {
            // What the right string has in the gap itself is another branch.

            if (edit.start() > gap || (edit.start() == gap && edit.end() > gap)) {
                after = new Splice(edit.start() - gap, edit.end() - gap, edit.start() > gap ? edit.text() : last(edit))
                        .applyTo(after);
            } else if (edit.end() < gap || (edit.end() == gap && edit.start() < gap)) {
                before = new Splice(edit.start(), edit.end(), edit.end() < gap ? edit.text() : first(edit))
                        .applyTo(before);
            }
        }
        return new Probe.Place(site.node(), before, after);
    }

    private static String first(Splice edit) {
        return edit.text().substring(0, Math.min(edit.text().length(), edit.end() - edit.start()));
    }

    private static String last(Splice edit) {
        return edit.text().substring(Math.max(0, edit.text().length() - (edit.end() - edit.start())));
    }
}
