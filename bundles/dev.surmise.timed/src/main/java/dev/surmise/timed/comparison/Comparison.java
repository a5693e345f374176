package dev.surmise.timed.comparison;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.core.Printable;
import dev.surmise.timed.analysis.Analysis;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.SilentLoopException;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.internal.product.Product;
import java.util.List;
import java.util.Optional;

/**
 * Decides whether two automata behave the same, exactly, in dense time. Only inputs, outputs and their times count. An
 * automaton ignores an input that it does not declare.
 */
public final class Comparison {
    /** The most zones that a comparison explores. */
    public static final int MOST_ZONES = 300_000;

    private Comparison() {}

    /**
     * Compares them, up to the limit on zones.
     *
     * @throws BadInputException if only one has units, if silent time-outs stop time, or past a limit on the constants
     *     or clocks
     * @throws java.util.concurrent.CancellationException when it is cancelled
     */
    public static Verdict of(TimedAutomaton first, TimedAutomaton second, Cancellation cancellation)
            throws BadInputException {
        return of(first, second, MOST_ZONES, cancellation);
    }

    static Verdict of(TimedAutomaton first, TimedAutomaton second, int mostZones, Cancellation cancellation)
            throws BadInputException {
        Product product = new Product(first, second, mostZones, cancellation);
        requireThatTimePasses(first, "first");
        requireThatTimePasses(second, "second");
        Optional<List<Scenario.Step>> test = product.search();
        if (test.isPresent()) {
            try {
                return Answer.toBoth(test.get(), first, second);
            } catch (SilentLoopException e) {
                throw new BadInputException("diff.time-stops", String.valueOf(e.getMessage()));
            }
        }
        return product.gaveUp() ? new Verdict.Undecided(product.agreed()) : new Verdict.Same();
    }

    /** A side that is stuck without a sign would agree with anything. */
    private static void requireThatTimePasses(TimedAutomaton automaton, String side) throws BadInputException {
        Optional<String> location = Analysis.whereTimeStops(automaton);
        if (location.isPresent()) {
            throw new BadInputException(
                    "diff.time-stops",
                    "In location " + Printable.visible(location.get()) + " of the " + side
                            + " automaton, silent time-outs go round for ever while no time passes.");
        }
    }
}
