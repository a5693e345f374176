package dev.surmise.contracts.internal.network;

import dev.surmise.contracts.Classifier;
import dev.surmise.contracts.internal.checks.Call;

/** A neural invariant, after Molina et al. (ICSE 2019). */
public final class Network {
    private final String className;
    private final Features features;
    private final Perceptron perceptron;
    private final double threshold;

    Network(String className, Features features, Perceptron perceptron, double threshold) {
        this.className = className;
        this.features = features;
        this.perceptron = perceptron;
        this.threshold = threshold;
    }

    public String className() {
        return className;
    }

    public Encoding encoding() {
        return features.encoding();
    }

    public Classifier.Verdict judge(Call object) {
        return features.of(object)
                .map(input -> rejects(input) ? Classifier.Verdict.INVALID : Classifier.Verdict.VALID)
                .orElse(Classifier.Verdict.UNKNOWN);
    }

    boolean rejects(double[] input) {
        return perceptron.suspicion(input) > threshold;
    }

    Features features() {
        return features;
    }

    Perceptron perceptron() {
        return perceptron;
    }

    double threshold() {
        return threshold;
    }
}
