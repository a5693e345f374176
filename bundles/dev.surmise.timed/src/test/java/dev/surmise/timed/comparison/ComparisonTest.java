package dev.surmise.timed.comparison;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.timed.Models;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    private static final String TICKING = "a tick! x>=1ms reset:x a\na alarm! y>=1h reset:y a";

    private static Verdict compare(String first, String second) throws BadInputException {
        return Comparison.of(Models.of(first), Models.of(second), Cancellation.NEVER);
    }

    private static String parting(String first, String second) throws BadInputException {
        Verdict.Different found = assertInstanceOf(Verdict.Different.class, compare(first, second));
        return Models.show(found.first().scenario()) + " | "
                + Models.show(found.second().scenario());
    }

    @Test
    void namesAndUnitsOfTheSameLengthDoNotCount() throws BadInputException {
        assertEquals(
                new Verdict.Same(),
                compare("a go? reset:c b\nb done! c>=60s a", "x go? reset:t y\ny done! t>=1min reset:t x"));
    }

    @Test
    void findsTheOneInstantAtWhichGuardsDiffer() throws BadInputException {
        assertEquals("wait 30s ask? | wait 30s ask? yes!", parting("a ask? yes! c<30s a", "a ask? yes! c<=30s a"));
    }

    @Test
    void waitsARoundTimePastAStrictBound() throws BadInputException {
        assertEquals("wait 31s ask? | wait 31s ask? yes!", parting("a ask? yes! c<=30s a", "a ask? yes! c<=45s a"));
        assertEquals("wait 6min ask? | wait 6min ask? yes!", parting("a ask? yes! c<=5min a", "a ask? yes! c<=1h a"));
        assertEquals("wait 2.5 ask? | wait 2.5 ask? yes!", parting("a ask? yes! c<=2 a", "a ask? yes! c<3 a"));
    }

    @Test
    void delaysAnEarlyInputForTheSakeOfALaterGuard() throws BadInputException {
        String start = "a go? reset:y b\nb ask? x>=10 y<=3 ";
        assertEquals(
                "wait 7 go? wait 3 ask? yes! | wait 7 go? wait 3 ask? no!", parting(start + "yes! b", start + "no! b"));
    }

    @Test
    void fitsManyEventsBetweenTwoConstants() throws BadInputException {
        String chain = IntStream.range(0, 30)
                .mapToObj(i -> "l" + i + " go? x>0 y<1 reset:x l" + (i + 1) + "\n")
                .collect(Collectors.joining());
        assertTrue(parting(chain + "l30 done! end", chain + "l30 failed! end").endsWith("go? failed!"));
    }

    @Test
    void aBurstEqualsItsOutputsOnSeparateEdges() throws BadInputException {
        assertEquals(new Verdict.Same(), compare("a go? x! y! z! a", "a go? b\nb x! y! c\nc z! a"));
        assertEquals("go? x! y! | go? x!", parting("a go? x! y! a", "a go? x! b\nb y! c>=1 a"));
    }

    @Test
    void theOrderOfTimersCountsOnlyWhereTheyTie() throws BadInputException {
        String one = "a x! c>=2 reset:c a\n";
        String other = "a y! d>=3 reset:d a\n";
        assertEquals(
                "wait 2 x! wait 1 y! wait 1 x! wait 2 x! y! | wait 2 x! wait 1 y! wait 1 x! wait 2 y! x!",
                parting(one + other, other + one));
    }

    @Test
    void anOutputComesBeforeAnInputAtTheSameInstant() throws BadInputException {
        assertEquals(new Verdict.Same(), compare("a off! c>=5 b\na ask? on! c<5 a", "a off! c>=5 b\na ask? on! a"));
    }

    @Test
    void aSilentTimeoutEqualsGuardsThatSayTheSame() throws BadInputException {
        String guards = "a ask? no! c<5 a\na ask? yes! c>=5 a";
        assertEquals(new Verdict.Same(), compare("a ask? no! a\na c>=5 b\nb ask? yes! b", guards));
        assertEquals(
                "wait 10 ask? no! | wait 10 ask? yes!",
                parting("a ask? no! a\na c>=5 b\nb ask? yes! b\nb c>=10 reset:c a", guards));
    }

    @Test
    void refusesSilentTimeoutsThatStopTime() {
        BadInputException e =
                assertThrows(BadInputException.class, () -> compare("a x! c>=9 b", "a c>=5 a\na x! c>=9 b"));
        assertEquals(
                "In location a of the second automaton, silent time-outs go round for ever while no time passes.",
                e.getMessage());
    }

    @Test
    void anUndeclaredInputIsIgnored() throws BadInputException {
        assertEquals(new Verdict.Same(), compare("a go? x! a", "a go? x! a\na other? a"));
        assertEquals("other? | other? x!", parting("a go? x! a", "a go? x! a\na other? x! a"));
    }

    @Test
    void showsTheStartOfOutputsThatNeverEnd() throws BadInputException {
        assertTrue(parting("a go? x! a", "a go? b\nb x! b").startsWith("go? x! | go? x! x! x!"));
    }

    @Test
    void refusesTimesWithAndWithoutUnits() {
        BadInputException e = assertThrows(BadInputException.class, () -> compare("a x! c>=5 b", "a x! c>=5s b"));
        assertEquals("The times of the second automaton have units, but those of the other have none.", e.getMessage());
    }

    @Test
    void refusesConstantsThatSpanTooManyDigits() {
        assertThrows(BadInputException.class, () -> compare("a x! c>=0.001ns b", "a x! c>=400d b"));
    }

    @Test
    void saysHowFarItGotAtTheLimit() throws BadInputException {
        Verdict verdict = Comparison.of(Models.of(TICKING), Models.of(TICKING), 1000, Cancellation.NEVER);
        assertTrue(assertInstanceOf(Verdict.Undecided.class, verdict).events() > 400);
    }

    @Test
    void stopsWhenCancelled() {
        AtomicInteger asked = new AtomicInteger();
        assertThrows(
                CancellationException.class,
                () -> Comparison.of(Models.of(TICKING), Models.of(TICKING), () -> asked.incrementAndGet() > 100));
    }
}
