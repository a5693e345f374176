package dev.surmise.traces.inference;

import java.time.Duration;
import java.util.Optional;

/**
 * How to infer.
 *
 * @param wrongLabels the share of traces, from 0 to below a half, that the machine may contradict
 * @param maxStates it keeps to so many states where the labels allow that
 */
public record Settings(long seed, int threads, Optional<Duration> timeLimit, double wrongLabels, int maxStates) {
    public static final Settings DEFAULT =
            new Settings(1, Runtime.getRuntime().availableProcessors(), Optional.empty(), 0);

    public Settings(long seed, int threads, Optional<Duration> timeLimit, double wrongLabels) {
        this(seed, threads, timeLimit, wrongLabels, Integer.MAX_VALUE);
    }

    public Settings {
        if (threads < 1 || maxStates < 1 || !(wrongLabels >= 0 && wrongLabels < 0.5)) {
            throw new IllegalArgumentException("It takes a thread, a state, and fewer wrong labels than right ones.");
        }
    }
}
