package dev.surmise.testgen;

/**
 * A way to bring the code under test down.
 *
 * @param description a sentence on what happened
 * @param method the one that the reproducer calls last
 * @param signature the same with the types of its parameters, as in {@code add(int,Object)}
 */
public record Finding(Kind kind, String description, String method, String signature) {
    /** What happened. */
    public enum Kind {
        EXIT,
        ENDLESS_LOOP,
        STACK_OVERFLOW,
        OUT_OF_MEMORY,
        JVM_CRASH,
        /** It tried to change a file elsewhere, to use the network or to start a process, and was stopped. */
        FORBIDDEN
    }
}
