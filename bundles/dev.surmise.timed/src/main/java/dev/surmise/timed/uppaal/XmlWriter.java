package dev.surmise.timed.uppaal;

import dev.surmise.core.BadInputException;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes an automaton as one template, and a second that sends it any input at any time. */
final class XmlWriter {
    private final TimedAutomaton automaton;
    private final List<Location> locations;
    private final Placement placement;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Function<String, String> inputs;
    private final Function<String, String> outputs;
    private final Function<String, String> clocks;
    private final Function<String, String> locationNames;
    private final String template;
    private final Notes notes;
    private final StringBuilder xml = new StringBuilder();

    XmlWriter(TimedAutomaton automaton, Map<String, Position> positions) throws BadInputException {
        this.automaton = automaton;
        locations = Encoding.of(automaton);
        locations.forEach(it -> numbers.put(it.name(), numbers.size()));
        placement = new Placement(locations, positions);
        Identifiers identifiers = new Identifiers();
        inputs = identifiers.add(automaton.inputs());
        outputs = identifiers.add(automaton.outputs());
        clocks = identifiers.add(automaton.clocks());
        locationNames = identifiers.add(automaton.locations());
        template = identifiers.add(List.of(automaton.name())).apply(automaton.name());
        notes = Notes.of(
                automaton.edges().stream()
                        .flatMap(it -> it.guard().stream())
                        .map(Bound::constant)
                        .toList(),
                identifiers.changed());
    }

    String write() {
        line(0, "<?xml version=\"1.0\" encoding=\"utf-8\"?>");
        line(
                0,
                "<!DOCTYPE nta PUBLIC '-//Uppaal Team//DTD Flat System 1.1//EN'"
                        + " 'http://www.it.uu.se/research/group/darts/uppaal/flat-1_2.dtd'>");
        line(0, "<nta>");
        declaration(
                1,
                Stream.of(
                                notes.lines(),
                                declare("chan", automaton.inputs(), inputs),
                                declare("broadcast chan", automaton.outputs(), outputs))
                        .flatMap(it -> it));
        line(1, "<template>");
        line(2, "<name>" + template + "</name>");
        declaration(2, declare("clock", automaton.clocks(), clocks));
        locations.forEach(this::location);
        line(2, "<init ref=\"" + id(automaton.initial()) + "\"/>");
        locations.stream().flatMap(it -> it.leaving().stream()).forEach(this::transition);
        line(1, "</template>");
        environment();
        line(1, "<system>system " + template + ", " + Identifiers.ENVIRONMENT + ";</system>");
        line(0, "</nta>");
        return xml.toString();
    }

    private void environment() {
        String id = "id" + locations.size();
        line(1, "<template>");
        line(2, "<name>" + Identifiers.ENVIRONMENT + "</name>");
        line(2, "<location id=\"" + id + "\" x=\"0\" y=\"0\"/>");
        line(2, "<init ref=\"" + id + "\"/>");
        for (int i = 0; i < automaton.inputs().size(); i++) {
            Position tip = new Position(100, 34 * i);
            transition(
                    id,
                    id,
                    List.of("", inputs.apply(automaton.inputs().get(i)) + "!", ""),
                    List.of(tip, tip.plus(0, 17)));
        }
        line(1, "</template>");
    }

    private void location(Location location) {
        Position position = placement.of(location.name());
        line(2, "<location id=\"" + id(location.name()) + "\"" + at(position) + ">");
        if (location.named()) {
            line(3, "<name" + at(position.plus(-20, -34)) + ">" + locationNames.apply(location.name()) + "</name>");
        }
        label("invariant", spell(location.invariant()), position.plus(-20, 17));
        if (location.urgent()) {
            line(3, "<committed/>");
        }
        line(2, "</location>");
    }

    private void transition(Transition transition) {
        String action = transition
                .input()
                .map(it -> inputs.apply(it) + "?")
                .or(() -> transition.output().map(it -> outputs.apply(it) + "!"))
                .orElse("");
        String resets = transition.resets().stream()
                .map(it -> clocks.apply(it) + " = 0")
                .collect(Collectors.joining(", "));
        transition(
                id(transition.from()),
                id(transition.to()),
                List.of(spell(transition.guard()), action, resets),
                placement.nails(transition));
    }

    private void transition(String source, String target, List<String> labels, List<Position> nails) {
        line(2, "<transition>");
        line(3, "<source ref=\"" + source + "\"/>");
        line(3, "<target ref=\"" + target + "\"/>");
        label("guard", labels.get(0), nails.get(0).plus(4, -17));
        label("synchronisation", labels.get(1), nails.get(0).plus(4, 0));
        label("assignment", labels.get(2), nails.get(0).plus(4, 17));
        nails.forEach(nail -> line(3, "<nail" + at(nail) + "/>"));
        line(2, "</transition>");
    }

    private void label(String kind, String text, Position position) {
        if (!text.isEmpty()) {
            line(3, "<label kind=\"" + kind + "\"" + at(position) + ">" + escape(text) + "</label>");
        }
    }

    private void declaration(int depth, Stream<String> lines) {
        line(depth, "<declaration>" + escape(lines.collect(Collectors.joining("\n"))) + "</declaration>");
    }

    private static Stream<String> declare(String type, List<String> names, Function<String, String> identifier) {
        return names.isEmpty()
                ? Stream.empty()
                : Stream.of(names.stream().map(identifier).collect(Collectors.joining(", ", type + " ", ";")));
    }

    private String spell(List<Bound> bounds) {
        return bounds.stream()
                .map(it -> clocks.apply(it.clock()) + " " + it.relation().symbol() + " " + notes.ticks(it.constant()))
                .collect(Collectors.joining(" && "));
    }

    private String id(String location) {
        return "id" + numbers.get(location);
    }

    private static String at(Position position) {
        return " x=\"" + position.x() + "\" y=\"" + position.y() + "\"";
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    private void line(int depth, String text) {
        xml.append("  ".repeat(depth)).append(text).append('\n');
    }
}
