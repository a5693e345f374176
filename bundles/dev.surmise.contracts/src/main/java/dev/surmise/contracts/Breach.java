package dev.surmise.contracts;

import java.util.List;

/**
 * The shortest calls that were found after which an object is invalid. The last is of a method that is not trusted.
 *
 * @param method its signature, as in {@link MethodContract}
 * @param broken the JML of the invariants that no longer hold, or none if only the network rejects the object
 * @param statements the calls, as lines of Java
 */
public record Breach(String method, List<String> broken, List<String> statements) {
    public Breach {
        broken = List.copyOf(broken);
        statements = List.copyOf(statements);
    }
}
