package dev.surmise.testgen.internal.inputs;

import static dev.surmise.core.Lot.pick;

import java.util.ArrayList;
import java.util.List;

/** A term of a grammar or a part of a regex, made ready to grow trees. Trees of one production are interchangeable. */
abstract class Production {
    abstract Derivation grow(Growth growth);

    /** Whether it makes a choice of its own, so that growing it again is worth a try. */
    boolean varies() {
        return true;
    }

    /** A fixed text. */
    static final class Text extends Production {
        private final Derivation leaf;

        Text(String text) {
            leaf = new Derivation(this, text);
        }

        @Override
        Derivation grow(Growth growth) {
            return leaf;
        }

        @Override
        boolean varies() {
            return false;
        }
    }

    /** A rule, or a group of a regex. Its body is set last, since that may refer to it. */
    static final class Rule extends Production {
        Production body = new Text("");
        boolean recursive;
        boolean echoed;

        @Override
        Derivation grow(Growth growth) {
            if (recursive) {
                growth.recurse();
            }
            return new Derivation(this, growth.grow(body));
        }
    }

    /** Repeats the text of a rule. That is filled in when the tree is written, so it follows every mutation. */
    static final class Echo extends Production {
        final Rule rule;

        Echo(Rule rule) {
            this.rule = rule;
            rule.echoed = true;
        }

        @Override
        Derivation grow(Growth growth) {
            return new Derivation(this, "");
        }

        @Override
        boolean varies() {
            return false;
        }
    }

    /** Parts in a row. */
    static final class Sequence extends Production {
        private final List<Production> parts;

        Sequence(List<Production> parts) {
            this.parts = parts;
        }

        @Override
        Derivation grow(Growth growth) {
            Derivation[] children = new Derivation[parts.size()];
            for (int i = 0; i < children.length; i++) {
                children[i] = growth.grow(parts.get(i));
            }
            return new Derivation(this, children);
        }

        @Override
        boolean varies() {
            return false;
        }
    }

    /** Alternatives. The flat ones are those of the usual ones that cannot recurse. */
    static final class Choice extends Production {
        private final List<Production> usual;
        private final List<Production> rare;
        private final List<Production> flat;
        private final Production smallest;

        Choice(List<Production> usual, List<Production> rare, List<Production> flat, Production smallest) {
            this.usual = usual;
            this.rare = rare;
            this.flat = flat;
            this.smallest = smallest;
        }

        @Override
        Derivation grow(Growth growth) {
            List<Production> open = growth.mayRecurse() ? usual : growth.isFull() ? List.of() : flat;
            if (growth.lenient && !rare.isEmpty() && !open.isEmpty() && growth.random.nextInt(4) == 0) {
                open = rare;
            }
            return new Derivation(this, growth.grow(open.isEmpty() ? smallest : pick(growth.random, open)));
        }
    }

    /** A body, several times. */
    static final class Repeat extends Production {
        final Production body;
        final int min;
        final int max;
        private final boolean flat;

        Repeat(Production body, int min, int max, boolean flat) {
            this.body = body;
            this.min = min;
            this.max = max;
            this.flat = flat;
        }

        @Override
        Derivation grow(Growth growth) {
            int extra = growth.random.nextInt(Math.min(max - min, growth.random.nextInt(20) == 0 ? 12 : 3) + 1);
            List<Derivation> copies = new ArrayList<>();
            while (copies.size() < min
                    ? !growth.isHopeless()
                    : copies.size() - min < extra && (flat ? !growth.isFull() : growth.mayRecurse())) {
                copies.add(growth.grow(body));
            }
            return new Derivation(this, copies.toArray(new Derivation[0]));
        }
    }
}
