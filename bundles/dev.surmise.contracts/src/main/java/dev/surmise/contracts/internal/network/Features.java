package dev.surmise.contracts.internal.network;

import dev.surmise.contracts.internal.checks.Call;
import dev.surmise.contracts.internal.terms.Frame;
import dev.surmise.contracts.internal.terms.Term;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * What a network is shown of an object: its canonical vector, and which of some relations fail in it. From the vector
 * alone, order and reachability would take far more samples than there are.
 */
record Features(Encoding encoding, List<Term> relations) {
    /** One failed relation has to be heard among hundreds of places. */
    private static final double FAILED = 3;

    int width() {
        return encoding.width() + relations.size() + 1;
    }

    /** Empty beyond the bound. The last place says whether any relation fails. */
    Optional<double[]> of(Call object) {
        Frame frame = Frame.of(object);
        return Optional.of(object)
                .filter(Call::isWhole)
                .flatMap(it -> encoding.encode(it.now(Call.THIS)))
                .map(vector -> {
                    double[] input = Arrays.copyOf(vector, width());
                    for (int i = 0; i < relations.size(); i++) {
                        if (!frame.value(relations.get(i)).holds()) {
                            input[vector.length + i] = FAILED;
                            input[input.length - 1] = FAILED;
                        }
                    }
                    return input;
                });
    }

    static boolean anyFails(double[] input) {
        return input[input.length - 1] > 0;
    }
}
