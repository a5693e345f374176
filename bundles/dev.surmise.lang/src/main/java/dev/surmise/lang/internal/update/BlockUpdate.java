package dev.surmise.lang.internal.update;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.lang.internal.Alphabet;
import dev.surmise.lang.internal.Codes;
import dev.surmise.lang.internal.Names;
import dev.surmise.lang.internal.layout.Layout;
import dev.surmise.lang.internal.layout.Printer;
import dev.surmise.lang.internal.layout.Role;
import dev.surmise.lang.internal.layout.Token;
import dev.surmise.lang.internal.parsing.MachineMeaning;
import dev.surmise.lang.internal.parsing.Meaning;
import dev.surmise.lang.internal.parsing.ParsedText;
import dev.surmise.lang.internal.syntax.AutomatonDecl;
import dev.surmise.lang.internal.syntax.LocationDecl;
import dev.surmise.lang.internal.syntax.NameList;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** Writes a learned automaton into a block, with as few changes as it can. */
public final class BlockUpdate {
    private final Draft draft;
    private final AutomatonDecl block;
    private final Body body;
    private final TimedAutomaton learned;

    /** What the next new statement goes behind. */
    private Piece anchor;

    private BlockUpdate(Draft draft, AutomatonDecl block, TimedAutomaton learned) {
        this.draft = draft;
        this.block = block;
        this.learned = learned;
        body = new Body(draft, block, null);
        anchor = body.open;
    }

    public static String apply(String text, String blockName, TimedAutomaton learned) throws BadInputException {
        String updated = edit(text, blockName, learned);
        try {
            if (!updated.equals(text)) {
                ParsedText.of(updated).blocks();
            }
        } catch (BadInputException e) {
            // Its place is in a text that the user never sees.
            Problem first = e.problems().get(0);
            throw new BadInputException(
                    first.code(), "The result does not fit into " + Names.show(blockName) + ": " + first.message());
        }
        return updated;
    }

    private static String edit(String text, String blockName, TimedAutomaton learned) throws BadInputException {
        ParsedText parsed = ParsedText.of(text);
        parsed.blocks();
        AutomatonDecl block = parsed.document().getAutomata().stream()
                .filter(it -> it.getName().equals(blockName) && !MachineMeaning.isMachine(it))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        Codes.UNKNOWN_NAME, "There is no timed automaton " + Names.show(blockName) + "."));
        Draft draft = new Draft(parsed.document());
        new BlockUpdate(draft, block, learned).run();
        return draft.text();
    }

    /** Adds statements before it edits any, while each still ends where it was written to end. */
    private void run() {
        List<Scenario> scenarios =
                block.getScenarios().stream().map(Meaning::scenario).toList();
        Map<String, Set<String>> alphabet = Alphabet.of(Optional.of(learned), scenarios);
        addLists(alphabet);
        addLocations();
        alphabet.forEach((keyword, names) -> ListUpdate.apply(draft, lists(keyword), names));
        updateLocations();
    }

    private void addLists(Map<String, Set<String>> alphabet) {
        Stream.<EObject>concat(block.getSystems().stream(), block.getLists().stream())
                .max(Comparator.comparingInt(it -> NodeModelUtils.getNode(it).getOffset()))
                .ifPresent(last -> anchor = Piece.last(draft.code(last)));
        alphabet.forEach((keyword, names) -> {
            if (lists(keyword).isEmpty() && !names.isEmpty()) {
                add(Printer.list(keyword, names), false);
            }
        });
    }

    private void addLocations() {
        Map<String, List<Edge>> missing = learned.edgesByLocation();
        boolean blankLine = anchor.role() != Role.OPEN;
        boolean spaced = false;
        for (LocationDecl location : block.getLocations()) {
            missing.remove(location.getName());
            spaced = !location.equals(block.getLocations().get(0))
                    && draft.start(location).token.breaks() > 1;
            blankLine = spaced;
            anchor = Piece.last(draft.code(location));
        }
        for (Map.Entry<String, List<Edge>> location : missing.entrySet()) {
            add(Printer.location(location.getKey(), isInitial(location.getKey()), location.getValue()), blankLine);
            blankLine = spaced;
        }
    }

    private void updateLocations() {
        Map<String, List<Edge>> leaving = learned.edgesByLocation();
        for (LocationDecl location : block.getLocations()) {
            List<Edge> edges = leaving.get(location.getName());
            if (edges == null) {
                draft.code(location).forEach(Piece::remove);
            } else {
                LocationUpdate.apply(draft, body, location, isInitial(location.getName()), edges);
            }
        }
    }

    private void add(List<Token> statement, boolean blankLine) {
        anchor = Piece.last(body.add(anchor, Layout.of(statement, 1), blankLine));
    }

    private List<NameList> lists(String keyword) {
        return block.getLists().stream()
                .filter(list -> list.getKeyword().equals(keyword))
                .toList();
    }

    private boolean isInitial(String location) {
        return location.equals(learned.initial());
    }
}
