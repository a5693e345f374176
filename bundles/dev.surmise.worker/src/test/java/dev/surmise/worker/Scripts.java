package dev.surmise.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.time.Time;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.function.Executable;

/** Plays tests such as {@code "press 5s press"}, and writes what is seen as {@code "on@0 off@5s"}. */
final class Scripts {
    private final SystemUnderTest system;
    private final List<String> seen = new ArrayList<>();
    private Time now = Time.ZERO;

    private Scripts(SystemUnderTest system) {
        this.system = system;
    }

    static String play(SystemUnderTest system, String script) throws SystemFailure {
        system.reset();
        return resume(system, script);
    }

    /** Plays without a reset. */
    static String resume(SystemUnderTest system, String script) throws SystemFailure {
        Scripts run = new Scripts(system);
        run.pass(Time.ZERO);
        for (String step : script.split(" ", -1)) {
            Optional<Time> wait = Time.parse(step);
            if (wait.isEmpty()) {
                system.input(step);
            }
            run.pass(wait.orElse(Time.ZERO));
        }
        return String.join(" ", run.seen);
    }

    static void assertFails(SystemFailure.Kind kind, Executable action, String... phrases) {
        SystemFailure failure = assertThrows(SystemFailure.class, action);
        String message = String.valueOf(failure.getMessage());
        assertEquals(kind, failure.kind(), message);
        assertFalse(message.contains(" at dev.surmise"), message);
        for (String phrase : phrases) {
            assertTrue(message.contains(phrase), message);
        }
    }

    private void pass(Time time) throws SystemFailure {
        Time end = now.plus(time);
        SystemUnderTest.Reply reply;
        do {
            reply = system.await(end.minus(now));
            now = now.plus(reply.passed());
            reply.output().ifPresent(output -> seen.add(output + "@" + now));
        } while (reply.output().isPresent() || now.compareTo(end) < 0);
    }
}
