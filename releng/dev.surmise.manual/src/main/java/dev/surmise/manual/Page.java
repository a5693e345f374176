package dev.surmise.manual;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.IdGenerator;
import org.commonmark.node.Code;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.AttributeProvider;
import org.commonmark.renderer.html.HtmlRenderer;

/** A page of Markdown, with the anchors that GitHub gives to its headings. */
final class Page {
    private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());

    private final Path file;
    private final Node document;
    private final Map<Heading, String> anchors = new LinkedHashMap<>();

    Page(Path file, Node document) {
        this.file = file;
        this.document = document;
        IdGenerator ids = IdGenerator.builder().build();
        below(document, Heading.class).forEach(heading -> anchors.put(heading, ids.generateId(text(heading))));
    }

    static Page parse(Path file, String markdown) {
        return new Page(file, Parser.builder().extensions(EXTENSIONS).build().parse(markdown));
    }

    Path file() {
        return file;
    }

    Node document() {
        return document;
    }

    Map<Heading, String> anchors() {
        return anchors;
    }

    String title() {
        return anchors.keySet().stream().findFirst().map(Page::text).orElse(String.valueOf(file.getFileName()));
    }

    /** Those of its links and pictures, as they are written. */
    List<String> destinations() {
        List<String> all = new ArrayList<>();
        below(document, Link.class).forEach(link -> all.add(link.getDestination()));
        below(document, Image.class).forEach(image -> all.add(image.getDestination()));
        return all;
    }

    /** @param address gives the address for a link's destination. With an empty one, only the link's text stays. */
    String html(UnaryOperator<String> address) {
        AttributeProvider provider = (node, tag, attributes) -> {
            if (node instanceof Heading heading) {
                attributes.put("id", anchors.get(heading));
            } else if (node instanceof Link link) {
                attributes.put("href", address.apply(link.getDestination()));
                attributes.remove("href", "");
            }
        };
        return HtmlRenderer.builder()
                .extensions(EXTENSIONS)
                .attributeProviderFactory(context -> provider)
                .build()
                .render(document);
    }

    static String text(Node node) {
        StringBuilder text = new StringBuilder();
        for (Node child : below(node, Node.class)) {
            if (child instanceof Text plain) {
                text.append(plain.getLiteral());
            } else if (child instanceof Code code) {
                text.append(code.getLiteral());
            }
        }
        return text.toString().strip();
    }

    /** In the order of the text. */
    static <T extends Node> List<T> below(Node node, Class<T> type) {
        List<T> found = new ArrayList<>();
        for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
            if (type.isInstance(child)) {
                found.add(type.cast(child));
            }
            found.addAll(below(child, type));
        }
        return found;
    }
}
