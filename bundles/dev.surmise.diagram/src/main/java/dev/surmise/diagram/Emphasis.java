package dev.surmise.diagram;

import java.util.Optional;
import java.util.Set;

/**
 * What stands out in a picture.
 *
 * @param path what a run has passed
 * @param current where the run is, and the link that led there
 */
public record Emphasis(Optional<Element> selected, Set<Element> path, Set<Element> current, boolean failed) {
    public static final Emphasis NONE = new Emphasis(Optional.empty(), Set.of(), Set.of(), false);

    public Emphasis select(Optional<Element> element) {
        return new Emphasis(element, path, current, failed);
    }

    boolean selects(Element element) {
        return selected.filter(element::equals).isPresent();
    }
}
