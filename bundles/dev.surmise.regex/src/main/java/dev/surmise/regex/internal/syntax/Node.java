package dev.surmise.regex.internal.syntax;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A part of a pattern. It knows where it is written, so an edit is a splice and all else keeps its spelling. */
public sealed interface Node {
    int start();

    int end();

    default List<Node> children() {
        return List.of();
    }

    /** This node and all below it, parents first. */
    default Stream<Node> all() {
        return Stream.concat(Stream.of(this), children().stream().flatMap(Node::all));
    }

    /**
     * One character out of a set: a literal, an escape, a dot or a class.
     *
     * @param beyond the code points that it names beyond the Basic Multilingual Plane, which the set cannot hold
     */
    record Atom(int start, int end, CharSet set, List<Integer> beyond) implements Node {}

    /** Parts in a row. Each branch of a choice is one. */
    record Sequence(int start, int end, List<Node> children) implements Node {}

    /** Branches between bars. The pattern and the body of each group is one, if only of one branch. */
    record Choice(int start, int end, List<Node> children) implements Node {}

    /** Brackets. A look-around consumes nothing. */
    record Group(int start, int end, Node body, boolean looks) implements Node {
        @Override
        public List<Node> children() {
            return List.of(body);
        }
    }

    /** A body and its quantifier, whose {@code ?} or {@code +} for lazy or possessive is the suffix. */
    record Repeat(int start, int end, Node body, int min, int max, String suffix) implements Node {
        public static final int UNBOUNDED = Integer.MAX_VALUE;

        @Override
        public List<Node> children() {
            return List.of(body);
        }
    }

    /** Something that is no character, and has no parts. A back reference by number knows its group. */
    record Mark(int start, int end, Kind kind, Optional<Node> referent) implements Node {
        Mark(int start, int end, Kind kind) {
            this(start, end, kind, Optional.empty());
        }
    }

    /** The kinds of mark. */
    enum Kind {
        BEGINNING,
        END,
        BOUNDARY,
        /** Text that is not known beforehand, as of a back reference. */
        UNKNOWN_TEXT,
        /** Flags, comments and the start of a quotation. */
        NOTHING
    }
}
