package dev.surmise.timed.uppaal;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem.Range;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.List;
import java.util.Map;

/** Timed automata in the file format of the model checker UPPAAL. docs/uppaal.md says how each construct is mapped. */
public final class UppaalXml {
    public static final int MAX_CHARACTERS = 10_000_000;

    private UppaalXml() {}

    /** The templates to choose from, of which there is at least one. A bare environment beside another is left out. */
    public static List<Template> templates(String text) throws BadInputException {
        if (text.length() > MAX_CHARACTERS) {
            throw new BadInputException(
                    "uppaal.too-large", "The XML is longer than the limit of 10 million characters.");
        }
        XmlElement root = XmlReader.read(text);
        if (!root.name().equals("nta") || root.all("template").isEmpty()) {
            throw refusal(
                    "uppaal.xml", root.place(), "This is no UPPAAL model, which is an <nta> with a <template> in it.");
        }
        Notes notes = Notes.read(root.child("declaration"));
        List<Template> all = root.all("template").stream()
                .map(it -> new Template(root, it, notes))
                .toList();
        List<Template> proper = all.stream().filter(it -> !it.isEnvironment()).toList();
        return proper.isEmpty() ? all.subList(0, 1) : proper;
    }

    /** Locations without a position are put on a grid. */
    public static String write(TimedAutomaton automaton, Map<String, Position> positions) throws BadInputException {
        return new XmlWriter(automaton, positions).write();
    }

    static BadInputException refusal(String code, Range place, String message) {
        return new BadInputException(code, message, place);
    }
}
