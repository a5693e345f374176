package dev.surmise.regex.internal.probing;

import dev.surmise.regex.internal.syntax.Node;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Strings that test one thing about a pattern.
 *
 * @param site where they differ from an accepted string, if at one place
 */
public record Probe(List<String> strings, Optional<Place> site) {
    /** A part of the pattern, and the text around it. */
    public record Place(Node node, String before, String after) {}

    static Probe of(Stream<String> strings) {
        return new Probe(strings.toList(), Optional.empty());
    }

    static Probe at(Sampler.Site site, Stream<String> texts) {
        return new Probe(
                texts.map(site::with).toList(), Optional.of(new Place(site.node(), site.before(), site.after())));
    }
}
