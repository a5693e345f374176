package dev.surmise.contracts;

/**
 * A slip that was put into the code on trial, to see which clauses notice it.
 *
 * @param className a binary name, which may be that of a nested class or a superclass
 * @param line 0 if the class file has no lines
 * @param change as in "a condition is negated"
 */
public record Fault(String className, String method, int line, String change) {}
