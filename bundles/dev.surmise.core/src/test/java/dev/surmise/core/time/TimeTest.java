package dev.surmise.core.time;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeTest {
    @ParameterizedTest
    @CsvSource({
        "30000ms,30s",
        "0.25s,250ms",
        "90s,90s",
        "1.5h,90min",
        "24h,1d",
        "0.5ns,0.5ns",
        "2.50,2.5",
        "1000,1000",
        "0s,0"
    })
    void printsInTheUnitThatAPersonWouldPick(String written, String printed) {
        assertEquals(printed, Time.parse(written).orElseThrow().toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "s", "-1s", "1e3", "3 weeks", "1.", "1,5s"})
    void refusesWhatIsNoTime(String text) {
        assertEquals(Optional.empty(), Time.parse(text));
    }

    @Test
    void addsWithoutRounding() {
        assertEquals(
                Time.parse("0.3").orElseThrow(),
                Time.parse("0.1").orElseThrow().plus(Time.parse("0.2").orElseThrow()));
    }

    @ParameterizedTest
    @CsvSource({
        "3723456ms,1h 2min 3.456s",
        "86400001ms,1d 0.001s",
        "1500ms,1.5s",
        "5000s,1h 23min 20s",
        "90s,90s",
        "1500us,1500us",
        "5000,5000"
    })
    void givesALongTimeInPartsForASentence(String written, String parts) {
        assertEquals(parts, Time.parse(written).orElseThrow().inParts());
    }

    @Property(seed = "1")
    void readsWhatItPrints(@ForAll long digits, @ForAll Unit unit, @ForAll byte scale) {
        Time time = Time.of(BigDecimal.valueOf(digits, Math.floorMod(scale, 9)).abs(), unit);
        assertEquals(Optional.of(time), Time.parse(time.toString()));
    }
}
