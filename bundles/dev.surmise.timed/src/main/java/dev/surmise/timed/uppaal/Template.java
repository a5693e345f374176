package dev.surmise.timed.uppaal;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.internal.steps.Folding;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One template of a UPPAAL file. */
public final class Template {
    private final XmlElement root;
    private final XmlElement element;
    private final Notes notes;

    /** An automaton, and where it departs from its template. */
    public record Imported(TimedAutomaton automaton, List<Problem> warnings) {}

    Template(XmlElement root, XmlElement element, Notes notes) {
        this.root = root;
        this.element = element;
        this.notes = notes;
    }

    public String name() {
        String written = element.child("name").text().strip();
        return written.isEmpty() ? "Model" : notes.name(written);
    }

    /** The channels that it writes with a {@code !}. */
    public List<String> sent() {
        return labels(element, "synchronisation")
                .map(Tokens::words)
                .filter(words -> words.contains("!"))
                .map(words -> notes.name(words.get(0)))
                .distinct()
                .toList();
    }

    /**
     * The template by itself, in an environment that may give any input at any time.
     *
     * @param namedInputs channels that are inputs although it writes them with a {@code !}
     */
    public Imported read(Set<String> namedInputs) throws BadInputException {
        Tokens parameters = new Tokens(element.child("parameter"));
        if (!parameters.atEnd()) {
            throw parameters.unsupported("a template with parameters");
        }
        Declarations declarations = new Declarations(root.child("declaration"), element.child("declaration"));
        TemplateReader reader = new TemplateReader(element, declarations, notes, namedInputs);
        List<Location> locations = reader.locations();
        List<Transition> transitions =
                locations.stream().flatMap(it -> it.leaving().stream()).toList();
        Set<String> received =
                transitions.stream().flatMap(it -> it.input().stream()).collect(Collectors.toSet());
        Set<String> shown =
                transitions.stream().flatMap(it -> it.output().stream()).collect(Collectors.toSet());
        for (String input : namedInputs) {
            if (!received.contains(input)) {
                throw new BadInputException(
                        "uppaal.undeclared",
                        "The template " + name() + " has no edge for '" + input + "'. It sends on: "
                                + String.join(", ", sent()) + ".");
            }
        }
        List<String> plain = declarations.all(new Declarations.Channel(false)::equals);
        List<String> broadcast = declarations.all(new Declarations.Channel(true)::equals);
        List<String> inputs = alphabet(received, plain, broadcast);
        List<String> outputs = alphabet(shown, broadcast, plain);
        List<String> clocks = clocks(declarations);
        Set<String> blocking = new LinkedHashSet<>(named(plain));
        blocking.retainAll(received);
        Decoding decoding = new Decoding(locations, reader.initial(), clocks, blocking);
        List<Location> checked = new ArrayList<>();
        for (Location location : locations) {
            checked.add(decoding.check(location));
        }
        Map<String, List<Edge>> edges = Tidying.of(checked, reader.initial());
        TimedAutomaton steps = new TimedAutomaton(
                name(),
                inputs,
                outputs,
                clocks,
                List.copyOf(edges.keySet()),
                reader.initial(),
                edges.values().stream().flatMap(List::stream).toList());
        Set<String> kept =
                locations.stream().filter(Location::named).map(Location::name).collect(Collectors.toSet());
        return new Imported(Folding.fold(steps, kept), decoding.warnings());
    }

    /** The used names, in the order of their declarations. Beside a bare environment, idle channels of the usual kind count too. */
    private List<String> alphabet(Set<String> used, List<String> usual, List<String> unusual) {
        boolean alone = others().size() == 1 && others().get(0).isEnvironment();
        Set<String> busy = labels(element, "synchronisation").map(Tokens::peek).collect(Collectors.toSet());
        return Stream.concat(
                        usual.stream().filter(it -> used.contains(notes.name(it)) || (alone && !busy.contains(it))),
                        unusual.stream().filter(it -> used.contains(notes.name(it))))
                .map(notes::name)
                .distinct()
                .toList();
    }

    /** Whether it has one location, and does nothing but send at any time. */
    boolean isEnvironment() {
        return element.all("location").size() == 1
                && element.child("location").children().stream()
                        .allMatch(it -> it.name().equals("name"))
                && element.all("transition").stream()
                        .allMatch(it -> it.all("label").size() == 1
                                && it.child("label").text().strip().endsWith("!"));
    }

    /** Its own, and the global ones that it uses. No other template may set those. */
    private List<String> clocks(Declarations declarations) throws BadInputException {
        Set<String> used = Stream.of("guard", "invariant", "assignment")
                .flatMap(kind -> labels(element, kind))
                .flatMap(it -> it.words().stream())
                .collect(Collectors.toSet());
        List<String> shared = declarations.all(new Declarations.Clock(false)::equals).stream()
                .filter(used::contains)
                .toList();
        for (Template other : others()) {
            List<String> own = new Tokens(other.element.child("declaration")).words();
            for (Tokens label : labels(other.element, "assignment").toList()) {
                if (label.words().stream().anyMatch(word -> shared.contains(word) && !own.contains(word))) {
                    throw label.unsupported("a clock that the template " + other.name() + " sets too");
                }
            }
        }
        List<String> clocks =
                named(Stream.concat(shared.stream(), declarations.all(new Declarations.Clock(true)::equals).stream())
                        .toList());
        if (Set.copyOf(clocks).size() < clocks.size()) {
            throw UppaalXml.refusal(
                    "uppaal.duplicate", root.child("declaration").place(), "The notes give two clocks the same name.");
        }
        return clocks;
    }

    private List<Template> others() {
        return root.all("template").stream()
                .filter(it -> !it.place().equals(element.place()))
                .map(it -> new Template(root, it, notes))
                .toList();
    }

    private List<String> named(List<String> identifiers) {
        return identifiers.stream().map(notes::name).toList();
    }

    private static Stream<Tokens> labels(XmlElement template, String kind) {
        return template.children().stream()
                .flatMap(it -> it.all("label").stream())
                .filter(it -> it.attribute("kind").equals(kind))
                .map(Tokens::new);
    }
}
