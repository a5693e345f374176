package dev.surmise.timed.uppaal;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem.Range;
import dev.surmise.core.text.Lines;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;

/** Reads elements with their places. It opens no DTD, and takes no entities but XML's own. */
final class XmlReader extends DefaultHandler2 {
    private static final int DEEPEST = 50;
    private static final int LONGEST_TEXT = 1_000_000;

    private final String text;
    private final Lines lines;
    private final Deque<Open> open = new ArrayDeque<>();
    private final List<XmlElement> roots = new ArrayList<>();
    private @Nullable Locator locator;

    private record Open(Map<String, String> attributes, StringBuilder text, List<XmlElement> children, Range place) {}

    private XmlReader(String text) {
        this.text = text;
        lines = new Lines(text);
    }

    static XmlElement read(String text) throws BadInputException {
        XmlReader handler = new XmlReader(text.startsWith("\uFEFF") ? text.substring(1) : text);
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            XMLReader reader = factory.newSAXParser().getXMLReader();
            reader.setProperty("http://xml.org/sax/properties/declaration-handler", handler);
            reader.setContentHandler(handler);
            reader.setErrorHandler(handler);
            reader.parse(new InputSource(new StringReader(handler.text)));
        } catch (SAXException | IOException e) {
            throw UppaalXml.refusal("uppaal.xml", handler.here(e), "The XML cannot be read. " + e.getMessage());
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
        return handler.roots.get(0);
    }

    @Override
    public void setDocumentLocator(Locator documentLocator) {
        locator = documentLocator;
    }

    @Override
    public void startElement(String uri, String localName, String name, Attributes attributes) throws SAXException {
        if (open.size() == DEEPEST) {
            throw new SAXParseException(
                    "Its elements are nested deeper than the limit of " + DEEPEST + " levels.", locator);
        }
        Map<String, String> values = new HashMap<>();
        IntStream.range(0, attributes.getLength())
                .forEach(i -> values.put(attributes.getQName(i), attributes.getValue(i)));
        Range end = point(Objects.requireNonNull(locator).getLineNumber(), locator.getColumnNumber());
        int length = Math.max(0, Math.min(end.column() - 1, end.offset() - text.lastIndexOf('<', end.offset() - 1)));
        Range tag = new Range(end.line(), end.column() - length, end.offset() - length, length);
        open.push(new Open(values, new StringBuilder(), new ArrayList<>(), tag));
    }

    @Override
    public void characters(char[] characters, int start, int length) throws SAXException {
        // The white space between the children of a large element adds up, and means nothing.
        if (!open.element().children().isEmpty() && new String(characters, start, length).isBlank()) {
            return;
        }
        if (open.element().text().append(characters, start, length).length() > LONGEST_TEXT) {
            throw new SAXParseException("An element's text is longer than the limit of 1 million characters.", locator);
        }
    }

    @Override
    public void endElement(String uri, String localName, String name) {
        Open done = open.pop();
        (open.isEmpty() ? roots : open.element().children())
                .add(new XmlElement(name, done.attributes(), done.text().toString(), done.children(), done.place()));
    }

    @Override
    public void internalEntityDecl(String name, String value) throws SAXException {
        skippedEntity(name);
    }

    @Override
    public void skippedEntity(String name) throws SAXException {
        throw new SAXParseException("It has the entity '" + name + "', and Surmise expands none.", locator);
    }

    private Range here(Exception e) {
        return e instanceof SAXParseException placed
                ? point(placed.getLineNumber(), placed.getColumnNumber())
                : point(1, 1);
    }

    private Range point(int line, int column) {
        int start = lines.startOf(Math.max(1, line) - 1);
        int offset = Math.min(text.length(), start + Math.max(0, column - 1));
        return new Range(Math.max(1, line), offset - start + 1, offset, 1);
    }
}
