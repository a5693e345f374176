package dev.surmise.worker;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import java.net.InetSocketAddress;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a system under test comes from: a spec's {@code system} line, or an option. Holding one runs nothing. */
public sealed interface SystemSource {
    /** The step of the system's clock, if the user has named one. */
    Optional<Time> resolution();

    /** A class with {@code @Input} methods, run on virtual time in a child JVM. */
    record Adapter(String className, Optional<Time> resolution) implements SystemSource {}

    /** A program that speaks the line protocol. */
    sealed interface Program extends SystemSource {
        Unit unit();

        /** How late anything may come, if the program runs on the real clock. */
        Optional<Time> tolerance();

        /** Why the tolerance cannot be used, as a sentence. */
        default Optional<String> toleranceProblem() {
            return tolerance().flatMap(it -> RealClock.problemWith(it, resolution(), unit() != Unit.NONE));
        }
    }

    /** A program that the shell starts. */
    record Command(String line, Unit unit, Optional<Time> resolution, Optional<Time> tolerance) implements Program {
        public Command(String line, Unit unit, Optional<Time> resolution) {
            this(line, unit, resolution, Optional.empty());
        }
    }

    /** A program that is already running, and listens at {@code HOST:PORT}. */
    record Connection(String address, Unit unit, Optional<Time> resolution, Optional<Time> tolerance)
            implements Program {
        private static final Pattern ADDRESS =
                Pattern.compile("([\\w.-]+|\\[[\\p{XDigit}:.]+(?:%[\\w.-]+)?]):([1-9]\\d{0,4})");
        private static final int LAST_PORT = 65_535;

        /** The host, not yet looked up, and the port. Empty if the address is malformed. */
        public static Optional<InetSocketAddress> endpoint(String address) {
            Matcher parts = ADDRESS.matcher(address);
            return parts.matches() && Integer.parseInt(parts.group(2)) <= LAST_PORT
                    ? Optional.of(InetSocketAddress.createUnresolved(parts.group(1), Integer.parseInt(parts.group(2))))
                    : Optional.empty();
        }

        /** Why an address cannot be used, as a sentence. */
        public static Optional<String> problemWith(String address) {
            return endpoint(address).isPresent()
                    ? Optional.empty()
                    : Optional.of(Json.quote(address) + " is no address. Write a host and a port from 1 to " + LAST_PORT
                            + ", as in localhost:7000 or [::1]:7000.");
        }
    }
}
