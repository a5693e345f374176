package dev.surmise.diagram;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a diagram says, with no geometry and no word of the kind of automaton.
 *
 * @param note a line below the picture, such as what it leaves out
 */
public record Graph(String title, List<Node> nodes, List<Link> links, Optional<String> note) {
    public Graph {
        nodes = List.copyOf(nodes);
        links = List.copyOf(links);
    }

    public Graph(String title, List<Node> nodes, List<Link> links) {
        this(title, nodes, links, Optional.empty());
    }

    /** A state. */
    public record Node(String name, boolean initial, boolean accepting, Change change) {
        public Node(String name, boolean initial, Change change) {
            this(name, initial, false, change);
        }
    }

    /**
     * A step between the nodes with these indexes.
     *
     * @param spontaneous whether it happens by itself
     * @param label may wrap between its phrases
     * @param traffic how often it was taken, which sets the width of its line; 0 if that is not known
     */
    public record Link(int from, int to, boolean spontaneous, List<Phrase> label, Change change, long traffic) {
        public Link {
            label = List.copyOf(label);
        }

        public Link(int from, int to, boolean spontaneous, List<Phrase> label, Change change) {
            this(from, to, spontaneous, label, change, 0);
        }

        public String text() {
            return Phrase.join(label);
        }
    }

    /** The element in words, for those who cannot see it. */
    public String describe(Element element) {
        if (element.kind() == Element.Kind.NODE) {
            Node node = nodes.get(element.index());
            return node.name() + (node.initial() ? ", initial" : "") + (node.accepting() ? ", accepting" : "");
        }
        Link link = links.get(element.index());
        return nodes.get(link.from()).name() + " to " + nodes.get(link.to()).name() + ": " + link.text();
    }

    /** Each node, followed by the links that leave it. */
    public List<Element> readingOrder() {
        return Stream.concat(
                        IntStream.range(0, nodes.size()).mapToObj(Element::node),
                        IntStream.range(0, links.size()).mapToObj(Element::link))
                .sorted(Comparator.comparingInt(it -> it.kind() == Element.Kind.NODE
                        ? it.index()
                        : links.get(it.index()).from()))
                .toList();
    }
}
