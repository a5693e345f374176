package dev.surmise.worker.internal.project;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** An element of a POM. */
record Pom(Element element) {
    static Pom read(Path file) throws IOException {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            return new Pom(builder.parse(file.toFile()).getDocumentElement());
        } catch (ParserConfigurationException | SAXException e) {
            throw new IOException(file + ": " + e.getMessage(), e);
        }
    }

    Stream<Pom> children(String name) {
        NodeList nodes = element.getChildNodes();
        return IntStream.range(0, nodes.getLength())
                .mapToObj(nodes::item)
                .filter(node -> node instanceof Element && node.getNodeName().equals(name))
                .map(node -> new Pom((Element) node));
    }

    /** The text of the named child, or nothing. */
    String text(String name) {
        return children(name).map(Pom::text).findFirst().orElse("");
    }

    /** The modules that it lists, in any profile. */
    List<String> modules() {
        return Stream.concat(Stream.of(this), children("profiles").flatMap(profiles -> profiles.children("profile")))
                .flatMap(holder -> holder.children("modules"))
                .flatMap(modules -> modules.children("module"))
                .map(Pom::text)
                .toList();
    }

    private String text() {
        return element.getTextContent().strip();
    }
}
