package dev.surmise.timed.uppaal;

import dev.surmise.core.Problem.Range;
import dev.surmise.core.text.Lines;
import java.util.List;
import java.util.Map;

/**
 * An element, with its place in the file.
 *
 * @param place its start tag
 */
record XmlElement(String name, Map<String, String> attributes, String text, List<XmlElement> children, Range place) {
    List<XmlElement> all(String child) {
        return children.stream().filter(it -> it.name.equals(child)).toList();
    }

    /** A missing child reads as an empty one. */
    XmlElement child(String child) {
        return all(child).stream().findFirst().orElseGet(() -> new XmlElement(child, Map.of(), "", List.of(), place));
    }

    String attribute(String key) {
        return attributes.getOrDefault(key, "");
    }

    /** The start tag, or else the line in which this character of the text stands. The lines are those of the text. */
    Range placeOf(int index, Lines lines) {
        int breaks = lines.lineOf(index);
        return breaks == 0
                ? place
                : new Range(place.line() + breaks, 1, place.offset(), index - lines.startOf(breaks) + 1);
    }
}
