package dev.surmise.lang;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.surmise.core.BadInputException;
import dev.surmise.timed.automata.TimedAutomaton;
import org.junit.jupiter.api.Test;

class UpdateTest {
    private static final String DOOR = """
            automaton Other{system a.B}

            automaton Door { // the front one
                system com.acme.Door
                inputs push, pull
                outputs shut, beep
                clocks c

                initial location Shut { push? reset c -> Open }

                location Open {
                    // People are slow.
                    shut!         when c >= 60s  -> Shut // from the manual
                    pull? / beep! when c < 500ms -> Open
                    pull?         when c > 2s    -> Shut
                }

                scenario "beeps" { push? pull? beep! }
            }
            """;

    @Test
    void oneWrongConstantChangesOneLine() throws BadInputException {
        assertBecomes(DOOR.replace("c >= 60s  ->", "c >= 5s   ->"));
        assertBecomes(DOOR.replace("c >= 60s  ->", "c >= 60001ms ->"));
    }

    @Test
    void keepsTheSpellingOfWhatIsRight() throws BadInputException {
        assertBecomes(DOOR.replace("-> Shut // from", "-> Open // from"));
    }

    @Test
    void keepsAnOrderThatMeansNothing() throws BadInputException {
        assertEquals(DOOR, Specifications.update(DOOR, "Door", automaton("""
                automaton Learned {
                  inputs pull, push outputs beep, shut clocks c
                  location Open {
                    pull? when c > 2s -> Shut  pull? / beep! when c < 0.5s -> Open  shut! when c >= 1min -> Shut
                  }
                  initial location Shut { push? reset c -> Open }
                }""")));
    }

    @Test
    void putsANewEdgeInTheColumnsBesideThoseOfItsInput() throws BadInputException {
        String slow = "        pull?         when c > 2s    -> Shut\n";
        assertBecomes(DOOR.replace(slow, "        pull? / shut! when c < 1s    -> Shut\n" + slow));
    }

    @Test
    void unfoldsALocationThatGainsAnEdge() throws BadInputException {
        assertBecomes(DOOR.replace(
                "{ push? reset c -> Open }",
                "{\n        push?         reset c -> Open\n        pull? / beep!         -> Shut\n    }"));
    }

    @Test
    void addsNamesAndLocationsInTheAuthorsStyle() throws BadInputException {
        assertBecomes(
                DOOR.replace("push, pull", "push, pull, kick")
                        .replace("initial location Shut", "location Shut")
                        .replace(
                                "    scenario",
                                "    initial location Stuck {\n        kick? -> Open\n        pull? -> Shut\n    }\n\n    scenario"));
    }

    @Test
    void removesWhatIsGoneButNoCommentAndNoNameThatAScenarioUses() throws BadInputException {
        assertEquals("""
                automaton Other{system a.B}

                automaton Door { // the front one
                    system com.acme.Door
                    inputs push, pull
                    outputs beep

                    initial location Open {
                        // People are slow.
                        // from the manual
                    }

                    scenario "beeps" { push? pull? beep! }
                }
                """, Specifications.update(DOOR, "Door", automaton("automaton A { initial location Open {} }")));
    }

    @Test
    void fillsABlockThatHasOnlyASystem() throws BadInputException {
        String filled = """
                automaton Bell {
                  system a.Bell
                  inputs press
                  outputs ring

                  initial location Idle { press? -> Busy }
                  location Busy {
                    press? -> Busy
                    ring!  -> Idle
                  }
                }
                """;
        assertEquals(filled, Specifications.update("automaton Bell { system a.Bell }\n", "Bell", automaton(filled)));
        assertEquals(
                filled, Specifications.update("automaton Bell {\n  system a.Bell\n}\n", "Bell", automaton(filled)));
    }

    @Test
    void refusesTimesThatDoNotFitTheBlock() throws BadInputException {
        TimedAutomaton plain =
                automaton("automaton A { outputs x clocks c initial location L { x! when c >= 5 -> L } }");
        BadInputException refusal =
                assertThrows(BadInputException.class, () -> Specifications.update(DOOR, "Door", plain));
        assertEquals("mixed-units", refusal.problems().get(0).code());
    }

    @Test
    void refusesAnUnknownBlock() throws BadInputException {
        TimedAutomaton door = automaton(DOOR);
        BadInputException refusal =
                assertThrows(BadInputException.class, () -> Specifications.update(DOOR, "Gate", door));
        assertEquals("There is no timed automaton 'Gate'.", refusal.getMessage());
    }

    /** Updating the door with what the expected text means gives that text, also as Windows saves it. */
    private static void assertBecomes(String expected) throws BadInputException {
        assertEquals(expected, Specifications.update(DOOR, "Door", automaton(expected)));
        assertEquals(windows(expected), Specifications.update(windows(DOOR), "Door", automaton(expected)));
    }

    private static String windows(String text) {
        return "\uFEFF" + text.replace("\n", "\r\n");
    }

    private static TimedAutomaton automaton(String text) throws BadInputException {
        return Specifications.parse(text).automata().stream()
                .flatMap(block -> block.automaton().stream())
                .findFirst()
                .orElseThrow();
    }
}
