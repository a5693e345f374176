package dev.surmise.lang;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.surmise.core.BadInputException;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.automata.Scenario;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class FormattingTest {
    private static final String UNTIDY = """

              // The front door.
            automaton Door{system com . acme.Door   // the adapter
            inputs push,pull clocks c
                // Where it starts.
            initial location Shut{push?reset c->Open}


            location Open {

            pull?/shut!when c<60s->Shut /* by hand */
                  shut!when c>=60s reset c->Shut
            // No more yet.

            } location Broken { } scenario "x" { push?
            wait 1s }}automaton Next{}""";
    private static final String TIDY = """
            // The front door.
            automaton Door {
              system com.acme.Door   // the adapter
              inputs push, pull
              clocks c

              // Where it starts.
              initial location Shut { push? reset c -> Open }

              location Open {
                pull? / shut! when c < 60s          -> Shut /* by hand */
                shut!         when c >= 60s reset c -> Shut
                // No more yet.
              }
              location Broken {}

              scenario "x" {
                push?
                wait 1s
              }
            }

            automaton Next {}
            """;

    @Test
    void laysOutATextEvenIfANameIsUnknown() throws BadInputException {
        assertEquals(TIDY, Specifications.format(UNTIDY));
    }

    @Test
    void keepsLineEndingsAndTheByteOrderMark() throws BadInputException {
        assertEquals(
                "\uFEFF" + TIDY.replace("\n", "\r\n"), Specifications.format("\uFEFF" + UNTIDY.replace("\n", "\r\n")));
    }

    @Test
    void refusesATextWithASyntaxError() {
        assertThrows(BadInputException.class, () -> Specifications.format("automaton {"));
    }

    @Test
    void wrapsLongLists() throws BadInputException {
        assertEquals(
                """
                automaton A {
                  inputs insertCoin, insertNote, insertCard, chooseCoffee, chooseTea, chooseChocolate, chooseSoup,
                      addSugar, cancel
                }
                """,
                Specifications.format(
                        "automaton A { inputs insertCoin, insertNote, insertCard, chooseCoffee, chooseTea,"
                                + " chooseChocolate, chooseSoup, addSugar, cancel }"));
    }

    @Test
    void wrapsAScenarioWithoutPartingAnInputFromItsAnswer() {
        List<Scenario.Step> round = List.of(
                new Scenario.Wait(Time.of(60, Unit.SECONDS)),
                new Scenario.Input("succeed"),
                new Scenario.Output("rejected"));
        List<Scenario.Step> steps =
                Collections.nCopies(4, round).stream().flatMap(List::stream).toList();

        assertEquals(
                "scenario \"short\" { wait 1min succeed? rejected! }\n",
                Specifications.print(new Scenario("short", round)));
        assertEquals("""
                scenario "long" {
                  wait 1min succeed? rejected! wait 1min succeed? rejected! wait 1min succeed? rejected! wait 1min
                  succeed? rejected!
                }
                """, Specifications.print(new Scenario("long", steps)));
    }
}
