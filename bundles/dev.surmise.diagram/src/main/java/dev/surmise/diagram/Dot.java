package dev.surmise.diagram;

import dev.surmise.core.Printable;
import dev.surmise.diagram.internal.Widths;
import java.util.List;
import java.util.Locale;

/** Writes a graph for Graphviz, which does its own layout. */
public final class Dot {
    private Dot() {}

    public static String of(Graph graph) {
        var dot = new StringBuilder("digraph " + quote(graph.title()) + " {\n");
        dot.append("  node [shape=box, style=\"rounded,filled\", fontname=Helvetica, color=" + quote(Ink.BORDER.hex())
                + ", fillcolor=" + quote(Ink.LOCATION.hex()) + "];\n");
        dot.append("  edge [fontname=Helvetica, fontsize=12, color=" + quote(Ink.LINE.hex()) + "];\n");
        graph.note().ifPresent(note -> dot.append("  label=" + quote(note) + ";\n  fontname=Helvetica;\n"));
        for (int i = 0; i < graph.nodes().size(); i++) {
            Graph.Node node = graph.nodes().get(i);
            var name = new Phrase(node.name(), Ink.TEXT, Phrase.Face.PLAIN);
            dot.append("  n" + i + " [label=" + label(node.change(), List.of(name))
                    + (node.accepting() ? ", peripheries=2" : "") + "];\n");
            if (node.initial()) {
                dot.append("  start" + i + " [shape=point, fillcolor=black];\n  start" + i + " -> n" + i + ";\n");
            }
        }
        Widths widths = new Widths(graph.links().stream().map(List::of));
        for (Graph.Link link : graph.links()) {
            dot.append("  n" + link.from() + " -> n" + link.to() + " [label=" + label(link.change(), link.label())
                    + (link.traffic() > 0
                            ? String.format(Locale.ROOT, ", penwidth=%.1f", widths.of(List.of(link)))
                            : "")
                    + (link.spontaneous() ? ", style=dashed" : "") + "];\n");
        }
        return dot.append("}\n").toString();
    }

    private static String label(Change change, List<Phrase> phrases) {
        return quote(Phrase.join(change.mark(phrases)));
    }

    /** Graphviz reads both backslash escapes and HTML entities in a label. */
    private static String quote(String text) {
        return '"'
                + Printable.visible(text)
                        .replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("&", "&amp;")
                + '"';
    }
}
