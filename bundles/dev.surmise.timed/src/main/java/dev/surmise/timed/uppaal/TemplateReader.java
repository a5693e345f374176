package dev.surmise.timed.uppaal;

import dev.surmise.core.BadInputException;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Bound.Relation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Reads the locations and edges of one template, and refuses what has no place in them. */
final class TemplateReader {
    private static final int MOST_EDGES = 1_000;
    private static final int MOST_COMPARISONS = 100;
    private static final Set<String> REMARKS = Set.of("comments", "testcode", "testcodeEnter", "testcodeExit");

    private final XmlElement template;
    private final Declarations declarations;
    private final Notes notes;
    private final Set<String> namedInputs;
    private final Map<String, String> names = new HashMap<>();

    /** @param namedInputs channels that are inputs even where the template sends on them */
    TemplateReader(XmlElement template, Declarations declarations, Notes notes, Set<String> namedInputs)
            throws BadInputException {
        this.template = template;
        this.declarations = declarations;
        this.notes = notes;
        this.namedInputs = namedInputs;
        for (XmlElement part : template.children()) {
            if (!Set.of("name", "parameter", "declaration", "location", "init", "transition")
                    .contains(part.name())) {
                throw unsupported(part, "a " + part.name());
            }
        }
        nameLocations();
    }

    String initial() throws BadInputException {
        return target(template, "init");
    }

    List<Location> locations() throws BadInputException {
        Map<String, List<Transition>> leaving = new HashMap<>();
        for (XmlElement element : template.all("transition")) {
            List<Transition> siblings = leaving.computeIfAbsent(target(element, "source"), key -> new ArrayList<>());
            transition(element).ifPresent(siblings::add);
            if (siblings.size() > MOST_EDGES) {
                throw UppaalXml.refusal(
                        "uppaal.too-large", element.place(), "A location can have 1,000 edges at most.");
            }
        }
        List<Location> locations = new ArrayList<>();
        for (XmlElement element : template.all("location")) {
            String name = Objects.requireNonNull(names.get(element.attribute("id")));
            Tokens label = labels(element, Set.of("invariant")).apply("invariant");
            List<Bound> invariant = bounds(label)
                    .filter(bounds -> bounds.stream().allMatch(it -> it.relation() == Relation.AT_MOST))
                    .orElseThrow(() -> label.unsupported("an invariant that uses more than <="));
            locations.add(new Location(
                    name,
                    !element.child("name").text().isBlank(),
                    !element.all("urgent").isEmpty()
                            || !element.all("committed").isEmpty(),
                    invariant,
                    leaving.getOrDefault(name, List.of()),
                    Optional.of(element.place())));
        }
        return locations;
    }

    private void nameLocations() throws BadInputException {
        Set<String> taken = new HashSet<>();
        List<XmlElement> namedFirst = template.all("location").stream()
                .sorted(Comparator.comparing(it -> it.child("name").text().isBlank()))
                .toList();
        for (XmlElement location : namedFirst) {
            String written = location.child("name").text().strip();
            String name = written.isEmpty() ? location.attribute("id") : notes.name(written);
            boolean free = taken.add(name);
            if ((!free && !written.isEmpty()) || names.containsKey(location.attribute("id"))) {
                throw UppaalXml.refusal(
                        "uppaal.duplicate", location.place(), "Another location has the same name or id.");
            }
            names.put(location.attribute("id"), free ? name : Identifiers.fresh(name, taken));
        }
    }

    /** Empty if its guard is false. */
    private Optional<Transition> transition(XmlElement element) throws BadInputException {
        Function<String, Tokens> labels = labels(element, Set.of("guard", "synchronisation", "assignment"));
        Tokens action = labels.apply("synchronisation");
        Optional<String> channel = action.atEnd() ? Optional.empty() : Optional.of(notes.name(action.peek()));
        boolean input = channel.isPresent() && (receives(action) || namedInputs.contains(channel.get()));
        Optional<List<Bound>> guard = bounds(labels.apply("guard"));
        Transition transition = new Transition(
                target(element, "source"),
                channel.filter(it -> input),
                channel.filter(it -> !input),
                List.of(),
                resets(labels.apply("assignment")),
                target(element, "target"),
                Optional.of(element.place()));
        return guard.map(transition::when);
    }

    private boolean receives(Tokens action) throws BadInputException {
        if (!(declarations.meaning(action) instanceof Declarations.Channel)) {
            throw action.unsupported("a synchronisation on something other than a channel");
        }
        boolean receives = action.take("?");
        if (!receives) {
            action.expect("!");
        }
        action.expectEnd();
        return receives;
    }

    private List<String> resets(Tokens label) throws BadInputException {
        Set<String> clocks = new LinkedHashSet<>();
        for (boolean more = !label.atEnd(); more; more = label.take(",")) {
            clocks.add(notes.name(label.peek()));
            if (!(declarations.meaning(label) instanceof Declarations.Clock)
                    || !(label.take("=") || label.take(":="))
                    || new Expression(label, declarations).number() != 0) {
                throw label.unsupported("an assignment other than setting a clock to 0");
            }
        }
        label.expectEnd();
        return List.copyOf(clocks);
    }

    private Optional<List<Bound>> bounds(Tokens label) throws BadInputException {
        Optional<List<Expression.Comparison>> parts = new Expression(label, declarations).condition();
        if (parts.filter(it -> it.size() > MOST_COMPARISONS).isPresent()) {
            throw label.unsupported("more than " + MOST_COMPARISONS + " comparisons");
        }
        return parts.map(all -> all.stream()
                .map(it -> new Bound(notes.name(it.clock()), it.relation(), notes.time(it.ticks())))
                .toList());
    }

    /** The text of each kind of label, which is empty if there is none. */
    private static Function<String, Tokens> labels(XmlElement owner, Set<String> known) throws BadInputException {
        Map<String, Tokens> labels = new HashMap<>();
        for (XmlElement label : owner.all("label")) {
            String kind = label.attribute("kind");
            Tokens tokens = new Tokens(label);
            if (!REMARKS.contains(kind)
                    && !tokens.atEnd()
                    && (!known.contains(kind) || labels.put(kind, tokens) != null)) {
                throw tokens.unsupported((known.contains(kind) ? "a second " : "a ") + kind + " label");
            }
        }
        return kind ->
                labels.getOrDefault(kind, new Tokens(new XmlElement("label", Map.of(), "", List.of(), owner.place())));
    }

    private String target(XmlElement owner, String role) throws BadInputException {
        XmlElement reference = owner.child(role);
        String name = names.get(reference.attribute("ref"));
        if (name == null) {
            throw UppaalXml.refusal(
                    "uppaal.undeclared",
                    reference.place(),
                    "This " + owner.name() + " has no <" + role + "> that names a location.");
        }
        return name;
    }

    private static BadInputException unsupported(XmlElement element, String construct) {
        return UppaalXml.refusal("uppaal.unsupported", element.place(), "Surmise cannot import " + construct + ".");
    }
}
