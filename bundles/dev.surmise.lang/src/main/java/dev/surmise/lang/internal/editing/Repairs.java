package dev.surmise.lang.internal.editing;

import dev.surmise.lang.editing.Edit;
import dev.surmise.lang.editing.Fix;
import dev.surmise.lang.editing.Sketch;
import dev.surmise.lang.editing.Span;
import dev.surmise.lang.internal.Names;
import dev.surmise.lang.internal.scanning.Lexeme;
import dev.surmise.lang.internal.scanning.Part;
import dev.surmise.lang.internal.scanning.Scan;
import dev.surmise.timed.analysis.Finding;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The quick fixes for what the analysis finds. Only that for a loop changes what the automaton does. */
record Repairs(Scan scan, Sketch sketch, TimedAutomaton automaton) {
    List<Fix> removeEdge(int edge) {
        return List.of(new Fix(
                "Remove this edge", List.of(Rewrites.remove(scan, sketch.edges().get(edge)))));
    }

    List<Fix> removeLocation(String name) {
        return removeLocation(
                scan,
                name,
                sketch.locations(),
                sketch.edges(),
                i -> automaton.edges().get(i).to());
    }

    /** @param target where the edge with an index leads */
    static List<Fix> removeLocation(
            Scan scan, String name, Map<String, Span> locations, List<Span> edges, IntFunction<String> target) {
        Span location = Objects.requireNonNull(locations.get(name));
        List<Span> spans = new ArrayList<>(List.of(location));
        for (int i = 0; i < edges.size(); i++) {
            if (target.apply(i).equals(name) && !location.touches(edges.get(i).offset())) {
                spans.add(edges.get(i));
            }
        }
        spans.sort(Comparator.comparingInt(Span::offset));
        List<Edit> edits = new ArrayList<>();
        int done = 0;
        for (Span span : spans) {
            // Two neighbours can both claim the space between them.
            Edit edit = Rewrites.remove(scan, span);
            edits.add(new Edit(
                    Span.between(
                            Math.max(done, edit.span().offset()), edit.span().end()),
                    edit.text()));
            done = edit.span().end();
        }
        return List.of(new Fix(
                "Remove the location " + Names.show(name) + (spans.size() > 1 ? " and the edges to it" : ""), edits));
    }

    /** Narrows the later guard to where the earlier one does not hold, if one guard can say that. */
    List<Fix> cut(Finding.Overlap overlap) {
        List<Bound> guard = automaton.edges().get(overlap.second()).guard();
        List<Bound> open = automaton.edges().get(overlap.first()).guard().stream()
                .filter(rival -> guard.stream().noneMatch(own -> own.implies(rival)))
                .toList();
        if (open.size() != 1) {
            return open.isEmpty() ? removeEdge(overlap.second()) : List.of();
        }
        Bound outside = open.get(0).negation();
        String narrowed = Stream.concat(Stream.of(outside), guard.stream().filter(own -> !outside.implies(own)))
                .sorted(Comparator.comparing(Bound::clock)
                        .thenComparing(it -> it.relation().isUpper()))
                .map(Phrases::spell)
                .collect(Collectors.joining(" and "));
        List<Lexeme> code = code(overlap.second());
        int end = indexOf(code, it -> it.isKeyword("reset") || it.is("->"));
        Edit edit = guard.isEmpty()
                ? Rewrites.insert(
                        code.get(end - 1).end(),
                        " when " + narrowed
                                + Rewrites.gap(scan, code.get(end - 1).end()))
                : new Edit(
                        Span.between(
                                code.get(indexOf(code, it -> it.isKeyword("when")))
                                        .start(),
                                code.get(end - 1).end()),
                        "when " + narrowed);
        return List.of(new Fix("Narrow the guard to " + narrowed, List.of(edit)));
    }

    /** Resets a clock that an edge of the loop waits for, so that it has to wait again. */
    List<Fix> reset(Finding.OutputLoop loop) {
        for (int index : loop.edges()) {
            Edge edge = automaton.edges().get(index);
            for (Bound bound : edge.guard()) {
                if (!bound.constant().isZero() && !edge.resets().contains(bound.clock())) {
                    List<Lexeme> code = code(index);
                    String text = (edge.resets().isEmpty() ? " reset " : ", ") + Names.spell(bound.clock());
                    return List.of(new Fix(
                            "Reset the clock " + Names.show(bound.clock()),
                            List.of(Rewrites.insert(code.get(code.size() - 3).end(), text))));
                }
            }
        }
        return List.of();
    }

    private List<Lexeme> code(int edge) {
        return scan.partAt(sketch.edges().get(edge).offset(), Part.Type.EDGE)
                .orElseThrow()
                .code();
    }

    private static int indexOf(List<Lexeme> code, Predicate<Lexeme> wanted) {
        return (int) code.stream().takeWhile(wanted.negate()).count();
    }
}
