package dev.surmise.diagram;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.Cancellation;
import dev.surmise.core.Printable;
import dev.surmise.diagram.timed.TimedGraphs;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.TimedAutomaton;
import java.io.StringReader;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class FilesTest {
    private static final String AWKWARD = "<b>\"&amp;\\N]]>\n\u0000\ud800\uffff";
    private static final String SPELLED = "<b>\"&amp;\\N]]>\\n\\u0000\\uD800\\uFFFF";

    @Test
    void namesStayTextInSvg() throws Exception {
        assertEquals(List.of(SPELLED + "?", SPELLED), spans(named(AWKWARD)));
    }

    @Property(tries = 100, seed = "6")
    void anyNameGivesWellFormedSvg(@ForAll("names") String name) throws Exception {
        assertEquals(Printable.visible(name), spans(named(name)).get(1));
    }

    @Test
    void namesStayTextInDot() {
        String dot = Dot.of(named(AWKWARD));
        assertTrue(dot.contains("n0 [label=\"<b>\\\"&amp;amp;\\\\N]]>\\\\n\\\\u0000\\\\uD800\\\\uFFFF\"];"), dot);
        assertEquals(Dot.of(named("plain")).lines().count(), dot.lines().count());
    }

    @Property(tries = 200, seed = "7")
    void anyNameIsOneStringInDot(@ForAll("names") String name) {
        Pattern string = Pattern.compile("\"((?:[^\"\\\\]|\\\\[\"\\\\])*+)\"");
        String dot = Dot.of(named(name));
        assertEquals(
                string.matcher(Dot.of(named("plain"))).replaceAll(""),
                string.matcher(dot).replaceAll(""));
        List<String> read = string.matcher(dot)
                .results()
                .map(it -> it.group(1).replaceAll("\\\\(.)", "$1").replace("&amp;", "&"))
                .toList();
        String shown = Printable.visible(name);
        assertEquals(List.of(shown, shown + "?"), read.subList(read.size() - 2, read.size()));
    }

    @Provide
    Arbitrary<String> names() {
        Arbitrary<String> awkward =
                Arbitraries.of("\"", "'", "\\", "\n", "*/", "-->", "\\u0041", "<b>", "&amp;", "]]>");
        return Arbitraries.oneOf(awkward, Arbitraries.strings().ofMaxLength(3))
                .list()
                .ofMaxSize(6)
                .map(parts -> String.join("", parts));
    }

    @Test
    void dotMarksTheStartAndTimedEdges() {
        List<String> arrows = Dot.of(TimedGraphs.of(Automata.of("A a?x! B", "B y! A")))
                .lines()
                .filter(it -> it.contains("->"))
                .map(String::strip)
                .toList();
        assertEquals(
                List.of("start0 -> n0;", "n0 -> n1 [label=\"a? / x!\"];", "n1 -> n0 [label=\"y!\", style=dashed];"),
                arrows);
    }

    private static Graph named(String name) {
        var edge = new Edge(name, Optional.of(name), List.of(), List.of(), List.of(), name);
        return TimedGraphs.of(
                new TimedAutomaton(name, List.of(name), List.of(), List.of(), List.of(name), name, List.of(edge)));
    }

    private static List<String> spans(Graph graph) throws Exception {
        var svg = new InputSource(new StringReader(Svg.of(Scene.of(graph, Cancellation.NEVER))));
        NodeList spans = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(svg)
                .getElementsByTagName("tspan");
        return IntStream.range(0, spans.getLength())
                .mapToObj(i -> spans.item(i).getTextContent())
                .toList();
    }
}
