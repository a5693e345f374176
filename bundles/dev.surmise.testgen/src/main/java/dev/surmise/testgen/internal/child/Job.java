package dev.surmise.testgen.internal.child;

import dev.surmise.core.BadInputException;
import java.util.function.UnaryOperator;

/** What a child JVM does with the class under test. It has a public constructor without parameters. */
public interface Job {
    /** A further rewriting of each class of the user's. */
    default UnaryOperator<byte[]> rewriting(String className) {
        return UnaryOperator.identity();
    }

    /** Gives a record for the parent. If the JVM dies, this is called again in the next. */
    Record run(Workshop workshop) throws BadInputException;
}
