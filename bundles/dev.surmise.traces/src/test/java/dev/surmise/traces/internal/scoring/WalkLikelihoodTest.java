package dev.surmise.traces.internal.scoring;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WalkLikelihoodTest {
    /** Over all sequences of three visits, each to one of two events or a stop, the probabilities must sum up. */
    @ParameterizedTest
    @ValueSource(doubles = {0.25, 4, 64})
    void isAProbability(double weight) {
        WalkEvidence evidence = new WalkEvidence(new Priors(weight, 0.5, 3, 0.4), 2, 1);
        double sum = 0;
        for (int sequence = 0; sequence < 27; sequence++) {
            int[] counts = new int[3];
            for (int digit = 1; digit < 27; digit *= 3) {
                counts[sequence / digit % 3]++;
            }
            int degree = Integer.signum(counts[0]) + Integer.signum(counts[1]);
            sum += Math.exp(evidence.state(degree, counts[0] + counts[1], counts[2], 0)
                    + evidence.edge(counts[0])
                    + evidence.edge(counts[1]));
        }
        // What is missing is the state that allows no event and does not accept either.
        double noEvents = 0.25 / (1 - Math.pow(0.75, 3));
        assertEquals(1 - noEvents * 0.6, sum, 1e-4);
    }
}
