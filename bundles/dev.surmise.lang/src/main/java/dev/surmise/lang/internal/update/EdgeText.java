package dev.surmise.lang.internal.update;

import dev.surmise.lang.internal.layout.Columns;
import dev.surmise.lang.internal.layout.Printer;
import dev.surmise.lang.internal.layout.Role;
import dev.surmise.lang.internal.layout.Token;
import dev.surmise.timed.automata.Edge;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The pieces that spell one edge. */
record EdgeText(List<Piece> pieces) {
    private static final List<Role> PARTS = List.of(Role.EDGE, Role.GUARD, Role.RESET, Role.TARGET);

    /** The parts in which two edges differ. The order of comparisons and of resets means nothing. */
    static Set<Role> differences(Edge written, Edge learned) {
        Set<Role> parts = EnumSet.noneOf(Role.class);
        if (!written.input().equals(learned.input()) || !written.outputs().equals(learned.outputs())) {
            parts.add(Role.EDGE);
        }
        if (!Set.copyOf(written.guard()).equals(Set.copyOf(learned.guard()))) {
            parts.add(Role.GUARD);
        }
        if (!parts.isEmpty() && (written.isSilent() || learned.isSilent())) {
            // The guard of a silent time-out stands in the place of a trigger.
            parts.addAll(List.of(Role.EDGE, Role.GUARD));
        }
        if (!Set.copyOf(written.resets()).equals(Set.copyOf(learned.resets()))) {
            parts.add(Role.RESET);
        }
        if (!written.to().equals(learned.to())) {
            parts.add(Role.TARGET);
        }
        return parts;
    }

    /** Spells the given parts as the learned edge has them. */
    EdgeText rewrite(Set<Role> parts, Edge learned) {
        Map<Role, List<Piece>> written = split(pieces, Piece::role);
        Map<Role, List<Token>> wanted = split(Printer.edge(learned), Token::role);
        List<Piece> result = new ArrayList<>();
        for (Role part : PARTS) {
            List<Piece> old = written.getOrDefault(part, List.of());
            if (!parts.contains(part)) {
                result.addAll(old);
                continue;
            }
            List<Token> tokens = wanted.getOrDefault(part, List.of());
            int shared = Math.min(old.size(), tokens.size());
            for (int i = 0; i < shared; i++) {
                Piece piece = old.get(i);
                boolean keepsSpace =
                        piece.startsLine() || piece.role() == tokens.get(i).role();
                piece.token = keepsSpace ? tokens.get(i).after(piece.token.before()) : tokens.get(i);
                result.add(piece);
            }
            old.subList(shared, old.size()).forEach(Piece::remove);
            result.addAll(Piece.last(result).append(tokens.subList(shared, tokens.size())));
        }
        return new EdgeText(result);
    }

    /** Where its parts start, as they are written. */
    Map<Role, Integer> columns() {
        Map<Role, Integer> starts = new EnumMap<>(Role.class);
        int width = pieces.get(0).token.text().length();
        for (Piece piece : pieces.subList(1, pieces.size())) {
            width += piece.token.before().length();
            if (piece.role().startsColumn()) {
                starts.put(piece.role(), width);
            }
            width += piece.token.text().length();
        }
        return starts;
    }

    void align(Columns columns) {
        int width = pieces.get(0).token.text().length();
        for (Piece piece : pieces.subList(1, pieces.size())) {
            if (piece.startsLine()) {
                return;
            }
            if (piece.role().startsColumn()) {
                piece.space(columns.pad(piece.role(), width));
            }
            width += piece.token.before().length() + piece.token.text().length();
        }
    }

    private static <T> Map<Role, List<T>> split(List<T> items, Function<T, Role> role) {
        Map<Role, List<T>> parts = new EnumMap<>(Role.class);
        Role part = Role.EDGE;
        for (T item : items) {
            part = role.apply(item).startsColumn() ? role.apply(item) : part;
            parts.computeIfAbsent(part, key -> new ArrayList<>()).add(item);
        }
        return parts;
    }
}
