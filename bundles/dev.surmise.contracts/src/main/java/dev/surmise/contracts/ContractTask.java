package dev.surmise.contracts;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * What to infer contracts for, and how.
 *
 * @param className a binary name
 * @param methods those that get postconditions, or none for all. Each is a name, or a name with the simple names of its
 *     erased parameter types, as in {@code add(int,Object)}. A constructor has the simple name of its class.
 * @param trusted the methods that are taken to be right, spelt in the same way, or none for all. Constructors and factories always are.
 *     The others are searched for calls that break the invariants.
 * @param timeLimit without one, effort is counted in calls, and the same seed gives the same contracts
 * @param train whether to train a network that tells valid objects from broken ones
 * @param network the text of a saved one, to use in place of training
 */
public record ContractTask(
        String className,
        List<String> methods,
        List<String> trusted,
        long seed,
        Optional<Duration> timeLimit,
        boolean train,
        Optional<String> network) {
    public ContractTask {
        methods = List.copyOf(methods);
        trusted = List.copyOf(trusted);
    }

    public static ContractTask of(String className, String... methods) {
        return new ContractTask(className, List.of(methods), List.of(), 1, Optional.empty(), false, Optional.empty());
    }
}
