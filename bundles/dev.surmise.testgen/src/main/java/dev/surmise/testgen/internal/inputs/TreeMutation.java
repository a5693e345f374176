package dev.surmise.testgen.internal.inputs;

import static dev.surmise.core.Lot.pick;

import dev.surmise.api.InputContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;

/** Changes a derivation tree into another of the same grammar, after Nautilus (Aschermann et al., NDSS 2019). */
final class TreeMutation {
    private static final int MOST_NODES = 5000;
    private static final int DEEPEST = 1000;
    private static final int LONGEST = 4000;

    private final Derivation tree;
    private final List<Derivation> nodes;
    private final InputContext context;
    private final Random random;

    TreeMutation(Derivation tree, InputContext context) {
        this.tree = tree;
        this.context = context;
        nodes = tree.nodes();
        random = context.random();
    }

    /** It may be the same tree, where a change finds no place. */
    Derivation next() {
        Derivation changed = switch (random.nextInt(10)) {
            case 0, 1, 2 -> repeat();
            case 3 -> copy();
            case 4 -> swap();
            case 5 -> nest();
            default -> regrow();
        };
        return isModest(changed) || changed.size <= tree.size ? changed : tree;
    }

    private static boolean isModest(Derivation tree) {
        return tree.size <= MOST_NODES && tree.depth <= DEEPEST && tree.length <= LONGEST;
    }

    private Derivation regrow() {
        int at = Math.max(0, find(node -> node.production.varies()));
        return tree.with(at, new Growth(context).grow(nodes.get(at).production));
    }

    /** Adds, doubles or drops an item of a list, or makes the list long. */
    private Derivation repeat() {
        int at = find(node -> node.production instanceof Production.Repeat list && list.min < list.max);
        if (at < 0 || !(nodes.get(at).production instanceof Production.Repeat repeat)) {
            return regrow();
        }
        List<Derivation> items = new ArrayList<>(nodes.get(at).children());
        if (items.size() > repeat.min && (items.size() == repeat.max || random.nextInt(3) == 0)) {
            items.remove(random.nextInt(items.size()));
        } else {
            boolean fresh = items.isEmpty() || random.nextBoolean();
            Derivation item = fresh ? new Growth(context).grow(repeat.body) : pick(random, items);
            int copies = Math.min(repeat.max - items.size(), Chance.few(random, 1, 40));
            items.addAll(random.nextInt(items.size() + 1), Collections.nCopies(copies, item));
        }
        return tree.with(at, new Derivation(repeat, items.toArray(new Derivation[0])));
    }

    /** Makes two parts equal, as duplicate keys are. A part from inside the other takes a level of nesting away. */
    private Derivation copy() {
        int at = findRule();
        int source = kin(at, 0, nodes.size());
        return source < 0 ? regrow() : tree.with(at, nodes.get(source));
    }

    private Derivation swap() {
        int first = findRule();
        int second = kin(first, first + nodes.get(first).size, nodes.size());
        // The later one goes first, so that the index of the other still holds.
        return second < 0 ? regrow() : tree.with(second, nodes.get(first)).with(first, nodes.get(second));
    }

    /** Repeats what lies between a rule and its use inside itself. */
    private Derivation nest() {
        int at = Math.max(0, find(node -> node.production instanceof Production.Rule rule && rule.recursive));
        Derivation outer = nodes.get(at);
        int inner = kin(at, at + 1, at + outer.size);
        if (inner < 0) {
            return regrow();
        }
        Derivation nested = outer;
        for (int left = Chance.few(random, 2, 100); left > 0; left--) {
            Derivation deeper = outer.with(inner - at, nested);
            if (2 * deeper.size > MOST_NODES || 2 * deeper.depth > DEEPEST) {
                break;
            }
            nested = deeper;
        }
        return tree.with(at, nested);
    }

    private int findRule() {
        return Math.max(
                0, find(node -> node.production instanceof Production.Rule || node.production instanceof Token));
    }

    /** Half the time it is the larger of two, since most nodes are single characters. -1 if there is none. */
    private int find(Predicate<Derivation> wanted) {
        int one = find(wanted, 0, nodes.size());
        int other = random.nextBoolean() ? one : find(wanted, 0, nodes.size());
        return one < 0 || nodes.get(one).size >= nodes.get(other).size ? one : other;
    }

    private int kin(int index, int from, int to) {
        Derivation known = nodes.get(index);
        return find(node -> node.production.equals(known.production) && !node.equals(known), from, to);
    }

    private int find(Predicate<Derivation> wanted, int from, int to) {
        int count = to - from;
        int start = count == 0 ? 0 : random.nextInt(count);
        for (int i = 0; i < count; i++) {
            int index = from + (start + i) % count;
            if (wanted.test(nodes.get(index))) {
                return index;
            }
        }
        return -1;
    }
}
