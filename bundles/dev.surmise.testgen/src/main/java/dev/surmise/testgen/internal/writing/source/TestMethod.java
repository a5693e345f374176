package dev.surmise.testgen.internal.writing.source;

import dev.surmise.testgen.Finding;
import dev.surmise.testgen.internal.writing.Draft;
import java.util.Optional;

/**
 * A test to print.
 *
 * @param finding what it reproduces, in which case it is disabled
 */
public record TestMethod(Draft draft, Optional<Finding> finding) {}
