package dev.surmise.traces.internal.scoring;

import dev.surmise.traces.internal.folding.Hypothesis;
import java.util.EnumMap;
import java.util.Map;

/**
 * The prior of a machine's targets. Edge by edge, breadth first, each picks a {@link Kinship} and then one of the
 * states that have it. A kinship gets likelier each time it is picked, so a machine whose edges stay near home makes
 * that the rule for its rare edges too, and any other machine does not.
 */
public final class Shape {
    private static final int KINSHIPS = Kinship.values().length;
    /** How often each kinship counts as picked at the start. */
    private static final double HEAD_START = 2;

    private static final double TINY = 1e-200;

    private Shape() {}

    public static double of(Hypothesis machine) {
        Neighbours neighbours = new Neighbours(machine.states());
        Map<Kinship, Integer> picked = new EnumMap<>(Kinship.class);
        int known = 1;
        double logarithm = 0;
        double product = 1;
        for (int link = 0; link < machine.links(); link++) {
            int to = machine.to(link);
            Kinship kinship = Kinship.NEW;
            if (to == known) {
                known++;
            } else if (machine.degree(to) == 0) {
                kinship = Kinship.FINAL;
            } else {
                neighbours.focus(machine.from(link));
                kinship = neighbours.of(to);
            }
            product *= (HEAD_START + picked.merge(kinship, 1, Integer::sum) - 1)
                    / (HEAD_START * KINSHIPS + link)
                    / neighbours.count(kinship, known);
            if (machine.degree(to) > 0) {
                neighbours.add(machine.from(link), to);
            }
            if (product < TINY) {
                logarithm += Math.log(product);
                product = 1;
            }
        }
        return logarithm + Math.log(product);
    }
}
