package dev.surmise.timed.internal.search;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.surmise.core.BadInputException;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.Models;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.internal.genome.Alphabet;
import dev.surmise.timed.internal.genome.Codec;
import dev.surmise.timed.internal.genome.Grid;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowsTest {
    @ParameterizedTest
    @CsvSource({
        "late off! idle, false",
        "late off! c>=4 idle, false",
        "late beep! c>=4 reset:c late, false",
        "late off! c>=11 idle, true",
        "late off! d>=4 idle, true",
        "late beep! d>=4 reset:d late, true",
        "late go? idle, true"
    })
    void aSilentTimeoutRecursOnlyIfTheNextCanFire(String rival, boolean recurs) throws BadInputException {
        TimedAutomaton model = Models.of("""
                idle go? reset:c early
                early c>=10 reset:c late
                late c>=10 reset:c early
                """ + rival);
        Grid grid = Grid.of(Unit.NONE, Optional.empty(), Optional.empty());
        Codec codec = new Codec(new Alphabet(model.inputs()), grid, model.name(), Optional.of(model));
        assertEquals(recurs, Windows.recur(codec.genome()));
    }
}
