package dev.surmise.testgen.internal.inputs;

import static dev.surmise.core.Lot.pick;

import dev.surmise.api.InputContext;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** The numbers that fill an array. All but {@link #ANY} keep to quarters, which are short and add up exactly. */
enum Numbers {
    /** Small ones at first, and after a mutation also those of the code under test, which may be extreme. */
    ANY,
    SMALL,
    WHOLE,
    COUNTS;

    private static final double LARGEST = 1000;

    /** A whole number has no point. */
    static String spell(double number) {
        return number == (long) number ? Long.toString((long) number) : Double.toString(number);
    }

    double[] draw(Random random, int count) {
        int style = random.nextInt(6);
        double[] numbers = new double[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = fit(
                    switch (style) {
                        case 0 -> random.nextInt(3);
                        case 1 -> (random.nextInt(41) - 12) / (this == COUNTS || this == WHOLE ? 1.0 : 4.0);
                        case 2, 3 -> random.nextInt(15) - 5;
                        default -> 1 + random.nextInt(9);
                    });
        }
        return numbers;
    }

    /** Changes one number or a few. */
    void vary(double[] numbers, InputContext context) {
        Random random = context.random();
        int at = random.nextInt(numbers.length);
        int other = random.nextInt(numbers.length);
        double old = numbers[at];
        switch (random.nextInt(10)) {
            case 0 -> numbers[at] = 0;
            case 1 -> numbers[at] = fit(-old);
            case 2 -> numbers[at] = numbers[other];
            case 3 -> {
                numbers[at] = numbers[other];
                numbers[other] = old;
            }
            case 4 -> {
                double factor = pick(random, List.of(-1.0, 0.5, 2.0, 10.0));
                Arrays.setAll(numbers, i -> fit(numbers[i] * factor));
            }
            case 5 -> numbers[at] = this == ANY ? context.number() : fit(context.number());
            case 6, 7 -> numbers[at] = fit(old + (random.nextBoolean() ? 1 : -1));
            default -> numbers[at] = draw(random, 1)[0];
        }
    }

    private double fit(double number) {
        double steps = this == WHOLE || this == COUNTS ? 1 : 4;
        double near = Math.round(Math.max(-LARGEST, Math.min(LARGEST, number)) * steps) / steps;
        return this == COUNTS ? Math.abs(near) : near;
    }
}
