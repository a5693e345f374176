package dev.surmise.timed.json;

import dev.surmise.core.BadInputException;
import dev.surmise.core.json.JsonCursor;
import dev.surmise.timed.automata.TimedAutomaton;
import java.io.IOException;

/** Timed automata as JSON, where each edge has one action at most. Reading what was written gives the same automaton. */
public final class TimedJson {
    /** It added silent time-outs. An automaton without any is written as version 1, which more releases can read. */
    static final int VERSION = 2;

    private TimedJson() {}

    public static TimedAutomaton read(String text) throws BadInputException {

        JsonCursor json = new JsonCursor(text);
        return json.document(() -> read(json));
    }

    /** Reads an automaton that is a value in a larger document. */
    public static TimedAutomaton read(JsonCursor json) throws IOException, BadInputException {
        return new AutomatonReader(json).read();
    }

    /** One edge per line, with a line break at the end. */
    public static String write(TimedAutomaton automaton) {
        return AutomatonWriter.write(automaton);
    }
}
