package dev.surmise.lang;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.lang.internal.Names;
import dev.surmise.lang.internal.SurmiseStandaloneSetup;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Bound.Relation;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.worker.SystemSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.IGrammarAccess;
import org.junit.jupiter.api.Test;

class ParsingTest {
    private static final String DOOR = """
            automaton Door {
              scenario opens { push? wait 1.5min opened! }
              initial location Shut {
                push? / opened! beep! when c < 5s and d >= 0 reset c, d -> "Shut"
                beep! beep! when c >= 250ms -> Shut
              }
              system command "python3 \\"my door.py\\"" unit s resolution 1ms
              inputs push outputs opened clocks c, d outputs beep
            }
            automaton Cache { system command.unit.Outer$Inner }
            """;

    @Test
    void readsEveryPartOfABlockInAnyOrder() throws BadInputException {
        List<Edge> edges = List.of(
                new Edge(
                        "Shut",
                        Optional.of("push"),
                        List.of("opened", "beep"),
                        List.of(
                                new Bound("c", Relation.LESS, Time.of(5, Unit.SECONDS)),
                                new Bound("d", Relation.AT_LEAST, Time.ZERO)),
                        List.of("c", "d"),
                        "Shut"),
                new Edge(
                        "Shut",
                        Optional.empty(),
                        List.of("beep", "beep"),
                        List.of(new Bound("c", Relation.AT_LEAST, Time.of(250, Unit.MILLISECONDS))),
                        List.of(),
                        "Shut"));
        AutomatonBlock door = new AutomatonBlock(
                "Door",
                Optional.of(new SystemSource.Command(
                        "python3 \"my door.py\"", Unit.SECONDS, Optional.of(Time.of(1, Unit.MILLISECONDS)))),
                Optional.of(new TimedAutomaton(
                        "Door",
                        List.of("push"),
                        List.of("opened", "beep"),
                        List.of("c", "d"),
                        List.of("Shut"),
                        "Shut",
                        edges)),
                List.of(new Scenario(
                        "opens",
                        List.of(
                                new Scenario.Input("push"),
                                new Scenario.Wait(Time.of(90, Unit.SECONDS)),
                                new Scenario.Output("opened")))));
        AutomatonBlock cache = new AutomatonBlock(
                "Cache",
                Optional.of(new SystemSource.Adapter("command.unit.Outer$Inner", Optional.empty())),
                Optional.empty(),
                List.of());

        assertEquals(List.of(door, cache), blocks(DOOR));
    }

    @Test
    void lineEndingsAndAByteOrderMarkMakeNoDifference() throws BadInputException {
        String text = "// a door\n" + DOOR;
        assertEquals(blocks(text), blocks("\uFEFF" + text.replace("\n", "\r\n")));
        assertEquals(blocks(text), blocks(text.replace("\n", "\r")));
    }

    @Test
    void noBreakSpacesCanIndent() throws BadInputException {
        assertEquals(Specifications.parse(DOOR), Specifications.parse(DOOR.replace("  ", "\u00A0 ")));
    }

    @Test
    void aFileMayHoldNoAutomaton() throws BadInputException {
        for (String text : List.of("", "\uFEFF", " \n", "// later")) {
            assertEquals(List.of(), Specifications.parse(text).automata());
        }
    }

    /** Stored files must open in later releases, so this holds for each keyword that the grammar gains. */
    @Test
    void noKeywordIsReserved() throws BadInputException {
        IGrammarAccess grammar = new SurmiseStandaloneSetup()
                .createInjectorAndDoEMFRegistration()
                .getInstance(IGrammarAccess.class);
        List<String> words = new ArrayList<>(GrammarUtil.getAllKeywords(grammar.getGrammar()));
        words.removeIf(word -> !Names.isWord(word));
        assertTrue(words.contains("scenario"));
        words.addAll(
                List.of("accepting", "grammar", "regex", "oracle", "accepts", "rejects", "after", "true", "s", "d"));
        String template = """
                automaton # {
                  system #.# inputs # outputs # clocks #
                  initial location # { #? / #! #! when # < 1s and # > 0 reset #, # -> #  #! #! -> #  #? -> # }
                  scenario # { #? #! wait 1s #? wait 0 #! }
                }
                automaton other { system # }
                """;
        for (String word : words) {
            assertEquals(blocks(template.replace("#", '"' + word + '"')), blocks(template.replace("#", word)));
        }
    }

    @Test
    void everyCharacterCanBeAName() throws BadInputException {
        List<String> names = IntStream.rangeClosed(0, Character.MAX_VALUE)
                .mapToObj(unit -> String.valueOf((char) unit))
                .toList();
        TimedAutomaton automaton = new TimedAutomaton("A", names, List.of(), List.of(), List.of("L"), "L", List.of());
        AutomatonBlock block = new AutomatonBlock("A", Optional.empty(), Optional.of(automaton), List.of());

        String stored = new String(Specifications.print(block).getBytes(UTF_8), UTF_8);

        assertEquals(List.of(block), Specifications.parse(stored).automata());
    }

    private static List<AutomatonBlock> blocks(String text) throws BadInputException {
        return Specifications.parse(text).automata();
    }
}
