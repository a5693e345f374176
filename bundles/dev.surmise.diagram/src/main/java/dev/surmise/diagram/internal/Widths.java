package dev.surmise.diagram.internal;

import dev.surmise.diagram.Graph;
import java.util.Collection;
import java.util.stream.Stream;

/** How wide the lines of a graph are. The root of the traffic keeps rare lines apart from each other, and from busy ones. */
public final class Widths {
    /** That of a line in a graph without traffic. */
    public static final double USUAL = 1.3;

    private static final double NARROWEST = 0.8;
    private static final double WIDEST = 5.5;

    private final double busiest;

    /** @param lines the links that each line stands for */
    public Widths(Stream<Collection<Graph.Link>> lines) {
        busiest = lines.mapToDouble(Widths::traffic).max().orElse(0);
    }

    public double of(Collection<Graph.Link> line) {
        return busiest == 0 ? USUAL : NARROWEST + (WIDEST - NARROWEST) * Math.sqrt(traffic(line) / busiest);
    }

    private static double traffic(Collection<Graph.Link> line) {
        return line.stream().mapToDouble(it -> (double) it.traffic()).sum();
    }
}
