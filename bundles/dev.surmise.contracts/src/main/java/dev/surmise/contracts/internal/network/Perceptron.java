package dev.surmise.contracts.internal.network;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ojalgo.ann.ArtificialNeuralNetwork;
import org.ojalgo.ann.NetworkBuilder;
import org.ojalgo.ann.NetworkInvoker;
import org.ojalgo.ann.NetworkTrainer;
import org.ojalgo.array.ArrayR064;

/** A feed-forward network with rectifiers, and a softmax over "valid" and "invalid". */
final class Perceptron {
    private static final int CLASSES = 2;

    static {
        // Else ojAlgo prints a notice about hardware profiles.
        System.setProperty("shut.up.ojAlgo", "true");
    }

    private final ArtificialNeuralNetwork network;
    private final NetworkTrainer trainer;
    private final NetworkInvoker invoker;
    private final List<Layer> shape;

    /** For each unit a bias, and a weight for each input. */
    record Layer(List<Double> biases, List<List<Double>> weights) {}

    Perceptron(List<Layer> layers) {
        shape = layers;
        NetworkBuilder builder = ArtificialNeuralNetwork.builder(inputs());
        layers.forEach(layer -> builder.layer(
                layer.biases().size(),
                layers.indexOf(layer) < layers.size() - 1
                        ? ArtificialNeuralNetwork.Activator.RELU
                        : ArtificialNeuralNetwork.Activator.SOFTMAX));
        network = builder.get();
        trainer = network.newTrainer();
        for (int depth = 0; depth < layers.size(); depth++) {
            Layer layer = layers.get(depth);
            for (int unit = 0; unit < layer.biases().size(); unit++) {
                trainer.bias(depth, unit, layer.biases().get(unit));
                for (int input = 0; input < layer.weights().get(unit).size(); input++) {
                    trainer.weight(depth, input, unit, layer.weights().get(unit).get(input));
                }
            }
        }
        invoker = network.newInvoker();
    }

    /** With He's initial weights. Those of ojAlgo take no seed. */
    static Perceptron untrained(int inputs, List<Integer> hidden, SplittableRandom random) {
        List<Layer> layers = new ArrayList<>();
        int before = inputs;
        for (int units : Stream.concat(hidden.stream(), Stream.of(CLASSES)).toList()) {
            int width = before;
            layers.add(new Layer(
                    Collections.nCopies(units, 0.0),
                    Stream.generate(() -> Stream.generate(() -> random.nextGaussian() * Math.sqrt(2.0 / width))
                                    .limit(width)
                                    .toList())
                            .limit(units)
                            .toList()));
            before = units;
        }
        return new Perceptron(layers);
    }

    int inputs() {
        return shape.get(0).weights().get(0).size();
    }

    void learn(double[] input, boolean valid, double rate) {
        trainer.rate(rate).train(ArrayR064.wrap(input), ArrayR064.wrap(new double[] {valid ? 1 : 0, valid ? 0 : 1}));
    }

    /** How likely the object is invalid. */
    double suspicion(double[] input) {
        return invoker.invoke(ArrayR064.wrap(input)).doubleValue(1);
    }

    /** To the precision of a float, which halves the file. */
    List<Layer> layers() {
        return IntStream.range(0, shape.size())
                .mapToObj(depth -> {
                    List<Integer> units = IntStream.range(
                                    0, shape.get(depth).biases().size())
                            .boxed()
                            .toList();
                    int width = shape.get(depth).weights().get(0).size();
                    return new Layer(
                            units.stream()
                                    .map(unit -> rounded(network.getBias(depth, unit)))
                                    .toList(),
                            units.stream()
                                    .map(unit -> IntStream.range(0, width)
                                            .mapToObj(input -> rounded(network.getWeight(depth, input, unit)))
                                            .toList())
                                    .toList());
                })
                .toList();
    }

    private static double rounded(double weight) {
        return Double.parseDouble(Float.toString((float) weight));
    }
}
