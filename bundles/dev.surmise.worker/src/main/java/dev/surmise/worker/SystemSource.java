package dev.surmise.worker;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import java.util.Optional;

/** Where a system under test comes from: a spec's {@code system} line, or an option. Holding one runs nothing. */
public sealed interface SystemSource {
    /** The step of the system's clock, if the user has named one. */
    Optional<Time> resolution();

    /** A class with {@code @Input} methods, run on virtual time in a child JVM. */
    record Adapter(String className, Optional<Time> resolution) implements SystemSource {}

    /** A shell command that speaks the line protocol, with times in the given unit. */
    record Command(String line, Unit unit, Optional<Time> resolution) implements SystemSource {}
}
