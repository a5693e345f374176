package dev.surmise.lang.internal.update;

import dev.surmise.lang.internal.layout.Columns;
import dev.surmise.lang.internal.layout.Printer;
import dev.surmise.lang.internal.layout.Role;
import dev.surmise.lang.internal.layout.Token;
import dev.surmise.lang.internal.parsing.Meaning;
import dev.surmise.lang.internal.syntax.LocationDecl;
import dev.surmise.timed.automata.Edge;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gives a written location the learned edges. */
final class LocationUpdate {
    private LocationUpdate() {}

    static void apply(Draft draft, Body block, LocationDecl location, boolean initial, List<Edge> learned) {
        Piece first = draft.start(location);
        if (location.isInitial() && !initial) {
            first.remove();
        } else if (initial && !location.isInitial()) {
            first.append(List.of(Token.of("location", Role.WORD)));
            first.token = new Token(first.token.before(), "initial", Role.LOCATION);
        }
        updateEdges(draft, new Body(draft, location, block), location, learned);
    }

    private static void updateEdges(Draft draft, Body body, LocationDecl location, List<Edge> learned) {
        List<Edge> written = location.getEdges().stream().map(Meaning::edge).toList();
        List<EdgeText> texts = location.getEdges().stream()
                .map(edge -> new EdgeText(draft.code(edge)))
                .toList();
        Columns writtenColumns = sharedColumns(texts);
        boolean wasOnOneLine = body.isOnOneLine();
        List<EdgeText> changed = new ArrayList<>();
        List<EdgeText> unchanged = new ArrayList<>();
        Piece anchor = body.open;
        for (EdgeMatching.Line line : EdgeMatching.of(written, learned)) {
            EdgeText text;
            if (line.written() == EdgeMatching.NONE) {
                text = new EdgeText(body.add(anchor, Printer.edge(learned.get(line.learned())), false));
                changed.add(text);
            } else if (line.learned() == EdgeMatching.NONE) {
                text = texts.get(line.written());
                text.pieces().forEach(Piece::remove);
            } else {
                Set<Role> parts = EdgeText.differences(written.get(line.written()), learned.get(line.learned()));
                text = texts.get(line.written()).rewrite(parts, learned.get(line.learned()));
                (parts.isEmpty() ? unchanged : changed).add(text);
            }
            anchor = Piece.last(text.pieces());
        }
        if (wasOnOneLine && !body.isOnOneLine()) {
            changed.addAll(unchanged);
            unchanged.clear();
        }
        // New columns would change the lines that stay, so they are chosen only if none does.
        Columns columns = unchanged.isEmpty() && !body.isOnOneLine() ? fitting(changed) : writtenColumns;
        changed.forEach(text -> text.align(columns));
    }

    private static Columns fitting(List<EdgeText> edges) {
        return Columns.fitting(edges.stream()
                .flatMap(edge -> edge.pieces().stream())
                .map(piece -> piece.token)
                .toList());
    }

    /** The columns in which the edges are written, if they line up. */
    private static Columns sharedColumns(List<EdgeText> edges) {
        Map<Role, Integer> shared = new EnumMap<>(Role.class);
        for (EdgeText edge : edges) {
            for (Map.Entry<Role, Integer> start : edge.columns().entrySet()) {
                if (!shared.computeIfAbsent(start.getKey(), key -> start.getValue())
                        .equals(start.getValue())) {
                    return Columns.NONE;
                }
            }
        }
        return new Columns(shared);
    }
}
