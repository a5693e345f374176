package dev.surmise.diagram;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.Cancellation;
import dev.surmise.diagram.timed.TimedGraphs;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SceneTest {
    @Property(tries = 60, seed = "3")
    void labelsAndLocationsNeverOverlap(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 40) int locations,
            @ForAll @IntRange(min = 1, max = 70) int edges) {
        Scene scene = Scene.of(
                TimedGraphs.of(Automata.random(seed, locations, edges), Automata.random(seed + 1, 3, 5)),
                Cancellation.NEVER);
        List<Box> boxes = Stream.concat(
                        scene.bubbles().stream().map(Scene.Bubble::box),
                        scene.arrows().stream().flatMap(it -> it.card().stream()))
                .toList();
        for (int i = 0; i < boxes.size(); i++) {
            Box box = boxes.get(i);
            assertTrue(scene.bounds().contains(new Point(box.x(), box.y()))
                    && scene.bounds().contains(new Point(box.right(), box.bottom())));
            assertEquals(
                    List.of(),
                    boxes.subList(0, i).stream().filter(box::overlaps).toList());
        }
        for (Element element : scene.graph().readingOrder()) {
            assertEquals(
                    Optional.of(element),
                    scene.elementAt(scene.boxOf(element).orElseThrow().centre()));
        }
    }

    @Property(tries = 40, seed = "4")
    void eachArrowRunsFromItsSourceThroughItsLabelToItsTarget(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 40) int locations) {
        Scene scene = scene(Automata.random(seed, locations, 2 * locations));
        for (Scene.Arrow arrow : scene.arrows()) {
            for (Scene.Caption caption : arrow.captions()) {
                Graph.Link link = scene.graph().links().get(caption.element().index());
                assertEquals(
                        List.of(link.from()),
                        nodesAt(scene, arrow.curve().points().get(0)));
                assertEquals(List.of(link.to()), nodesAt(scene, arrow.head().get(0)));
                assertTrue(link.from() == link.to()
                        || arrow.curve().passes(caption.box().centre(), 2));
            }
        }
    }

    @Test
    void bundlesParallelEdgesButKeepsTimedOnesApart() {
        Scene scene = scene(Automata.of("A a?x! B", "A b? B", "A y! B"));
        List<String> arrows = scene.arrows().stream()
                .map(arrow -> (arrow.dashed() ? "dashed " : "")
                        + arrow.captions().stream()
                                .map(it -> Phrase.join(it.rows().get(0).phrases()))
                                .toList())
                .toList();
        assertEquals(List.of("[]", "[a? / x!, b?]", "dashed [y!]"), arrows);
    }

    @Test
    void keepsTheOrderOfLocationsWhenALabelGrows() {
        String[] edges = {"A a? B", "A b? C", "A c? D", "B a? E", "C a? E", "D a? A", "E x! C"};
        List<Element> before = readingOrder(scene(Automata.of(edges)));
        edges[1] = "A aMuchLongerInput?withAnOutput! C";
        assertEquals(before, readingOrder(scene(Automata.of(edges))));
    }

    @Test
    void laysOutALongChainThatAlwaysLeadsBackToItsStart() {
        int length = 3000;
        String[] edges = IntStream.range(0, length)
                .boxed()
                .flatMap(i -> Stream.of("L" + i + " next? L" + (i + 1), "L" + (i + 1) + " stop? L0"))
                .toArray(String[]::new);
        assertEquals(
                length + 1,
                scene(Automata.of(edges)).bubbles().stream()
                        .filter(it -> !it.alias())
                        .count());
    }

    @Test
    void stopsWhenCancelledMidway() {
        var asked = new AtomicInteger();
        Graph graph = TimedGraphs.of(Automata.random(1, 20, 40));
        assertThrows(CancellationException.class, () -> Scene.of(graph, () -> asked.incrementAndGet() > 5));
    }

    private static Scene scene(TimedAutomaton automaton) {
        return Scene.of(TimedGraphs.of(automaton), Cancellation.NEVER);
    }

    private static List<Integer> nodesAt(Scene scene, Point point) {
        return scene.bubbles().stream()
                .filter(it -> it.box().grown(1).contains(point))
                .map(it -> it.element().index())
                .toList();
    }

    private static List<Element> readingOrder(Scene scene) {
        return scene.bubbles().stream()
                .sorted(Comparator.comparingDouble((Scene.Bubble it) -> it.box().y())
                        .thenComparingDouble(it -> it.box().x()))
                .map(Scene.Bubble::element)
                .toList();
    }
}
