package dev.surmise.testgen.internal.inputs;

import dev.surmise.api.InputContext;
import java.util.Random;

/**
 * The budget for growing one tree, in the three phases of Zeller et al.'s Fuzzing Book, turned round: free choice, then
 * only what cannot recurse, and then the smallest ending.
 */
final class Growth {
    private static final int MOST_NODES = 1000;
    /** Only nested counts in a regex get this far. */
    private static final int HOPELESS = 10_000;

    final InputContext context;
    final Random random;
    /** Whether rare alternatives are open to this tree. One in a text is enough to make a strict parser stop. */
    final boolean lenient;

    private int recursions;
    private int nodes;

    Growth(InputContext context) {
        this.context = context;
        random = context.random();
        lenient = random.nextInt(4) == 0;
        recursions = 3 + random.nextInt(random.nextInt(16) == 0 ? 60 : 10);
    }

    Derivation grow(Production production) {
        nodes++;
        return production.grow(this);
    }

    void recurse() {
        recursions--;
    }

    boolean mayRecurse() {
        return recursions > 0 && !isFull();
    }

    boolean isFull() {
        return nodes > MOST_NODES;
    }

    boolean isHopeless() {
        return nodes > HOPELESS;
    }
}
