package dev.surmise.lang.internal.editing;

import dev.surmise.core.Problem;
import dev.surmise.lang.editing.Fix;
import java.util.List;
import java.util.function.Supplier;

/** A warning, and the ways to be rid of it, which are worked out only when someone asks. */
public record Warning(Problem problem, Supplier<List<Fix>> fixes) {}
