package dev.surmise.lang.internal.update;

import dev.surmise.core.BadInputException;
import dev.surmise.core.text.Lines;
import dev.surmise.lang.editing.Edit;
import dev.surmise.lang.editing.Edits;
import dev.surmise.lang.editing.MachineSketch;
import dev.surmise.lang.editing.Span;
import dev.surmise.lang.editing.SpecText;
import dev.surmise.lang.internal.Codes;
import dev.surmise.lang.internal.Names;
import dev.surmise.lang.internal.layout.MachinePrinter;
import dev.surmise.lang.internal.scanning.Scan;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.traces.machines.StateMachine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Prints a state machine over its block. A comment stays with its edge or location, or else moves to the block's top. */
public final class MachineUpdate implements MachinePrinter.Comments {
    private final List<String> opening = new ArrayList<>();
    private final Map<String, List<String>> byState = new HashMap<>();
    private final Map<List<String>, List<String>> byEdge = new HashMap<>();

    private MachineUpdate(String text, MachineSketch old, StateMachine machine) {
        Lines lines = new Lines(text);
        Map<Integer, List<String>> byLine = new HashMap<>();
        machine.edges().forEach(edge -> byEdge.put(key(edge), new ArrayList<>()));
        for (int i = 0; i < old.edges().size(); i++) {
            byLine.put(
                    lines.lineOf(old.edges().get(i).end()),
                    byEdge.getOrDefault(key(old.named().machine().edges().get(i)), opening));
        }
        NavigableMap<Integer, List<String>> byEnd = new TreeMap<>();
        machine.states().forEach(state -> byState.put(state.name(), new ArrayList<>()));
        old.locations().forEach((name, span) -> byEnd.put(span.end(), byState.getOrDefault(name, opening)));
        byEnd.put(old.whole().end(), opening);
        for (Span comment : Scan.of(text).comments()) {
            if (old.whole().offset() < comment.offset()
                    && comment.end() < old.whole().end()) {
                byLine.getOrDefault(
                                lines.lineOf(comment.offset()),
                                Objects.requireNonNull(byEnd.higherEntry(comment.offset()))
                                        .getValue())
                        .add(text.substring(comment.offset(), comment.end()));
            }
        }
    }

    public static String apply(String text, NamedMachine machine) throws BadInputException {
        SpecText spec = SpecText.of(text);
        if (!spec.errors().isEmpty()) {
            throw new BadInputException(spec.errors());
        }
        MachineSketch old = spec.machines().stream()
                .filter(it -> it.named().name().equals(machine.name()))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        Codes.UNKNOWN_NAME, "There is no state machine " + Names.show(machine.name()) + "."));
        if (old.named().equals(machine)) {
            return text;
        }
        String block = MachinePrinter.print(machine, new MachineUpdate(text, old, machine.machine()));
        return Edits.apply(
                text,
                List.of(new Edit(old.whole(), block.lines().collect(Collectors.joining(new Lines(text).ending())))));
    }

    @Override
    public List<String> opening() {
        return opening;
    }

    @Override
    public List<String> above(StateMachine.State state) {
        return byState.getOrDefault(state.name(), List.of());
    }

    @Override
    public List<String> beside(StateMachine.Edge edge) {
        return byEdge.getOrDefault(key(edge), List.of());
    }

    private static List<String> key(StateMachine.Edge edge) {
        return List.of(edge.from(), edge.event());
    }
}
