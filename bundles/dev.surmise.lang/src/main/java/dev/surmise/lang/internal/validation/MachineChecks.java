package dev.surmise.lang.internal.validation;

import dev.surmise.lang.internal.Alphabet;
import dev.surmise.lang.internal.Codes;
import dev.surmise.lang.internal.Names;
import dev.surmise.lang.internal.parsing.MachineMeaning;
import dev.surmise.lang.internal.syntax.AutomatonDecl;
import dev.surmise.lang.internal.syntax.EdgeDecl;
import dev.surmise.lang.internal.syntax.InputDecl;
import dev.surmise.lang.internal.syntax.LocationDecl;
import dev.surmise.lang.internal.syntax.SyntaxPackage.Literals;
import dev.surmise.traces.machines.StateMachine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.validation.Check;

/** A state machine is deterministic, and has nothing but inputs, locations and edges. */
public class MachineChecks extends Checks {
    @Check
    public void hasOnlyInputs(AutomatonDecl block) {
        block.getLocations().stream()
                .filter(LocationDecl::isAccepting)
                .findFirst()
                .ifPresent(accepting -> {
                    String reason =
                            "'accepting' in line " + lineOf(accepting) + " makes this a state machine, which has no ";
                    BiConsumer<EObject, String> refuse =
                            (part, what) -> error(reason + what, part, null, Codes.NOT_IN_MACHINE);
                    block.getSystems().forEach(it -> refuse.accept(it, "system. It is checked against traces."));
                    block.getScenarios().forEach(it -> refuse.accept(it, "scenarios. It is checked against traces."));
                    block.getLists().stream()
                            .filter(it -> !Alphabet.INPUTS.equals(it.getKeyword()))
                            .forEach(it -> refuse.accept(it, it.getKeyword() + "."));
                    edges(block)
                            .filter(it -> !isPlain(it))
                            .forEach(it ->
                                    refuse.accept(it, "outputs, guards or resets. Its edges look like: push? -> Open"));
                });
    }

    @Check
    public void isDeterministic(AutomatonDecl block) {
        if (!MachineMeaning.isMachine(block)) {
            return;
        }
        Map<List<EObject>, EdgeDecl> taken = new HashMap<>();
        edges(block)
                .filter(it -> isPlain(it) && !it.getInput().getInput().eIsProxy())
                .forEach(edge -> {
                    InputDecl input = edge.getInput().getInput();
                    EdgeDecl first = taken.putIfAbsent(List.of(edge.eContainer(), input), edge);
                    if (first != null) {
                        error(
                                "This location already has an edge for " + Names.show(input.getName()) + ", in line "
                                        + lineOf(first) + ". In a state machine, an event leads to one place.",
                                edge,
                                null,
                                Codes.NONDETERMINISTIC);
                    }
                });
    }

    @Check
    public void countsAreWholeAndInAMachine(AutomatonDecl block) {
        Stream<EdgeDecl> counted = edges(block).filter(it -> it.getTraffic() != null);
        if (MachineMeaning.isMachine(block)) {
            counted.filter(it -> MachineMeaning.traffic(it).isEmpty())
                    .forEach(it -> error(
                            "A count is a whole number of up to " + StateMachine.Edge.TRAFFIC_DIGITS + " digits.",
                            it,
                            Literals.EDGE_DECL__TRAFFIC,
                            Codes.BAD_TRAFFIC));
        } else {
            counted.findFirst()
                    .ifPresent(it -> error(
                            "Only a state machine has counts. To make this one, write 'accepting' before each location in which a trace may end.",
                            it,
                            Literals.EDGE_DECL__TRAFFIC,
                            Codes.BAD_TRAFFIC));
        }
    }

    private static Stream<EdgeDecl> edges(AutomatonDecl block) {
        return block.getLocations().stream().flatMap(it -> it.getEdges().stream());
    }

    private static boolean isPlain(EdgeDecl edge) {
        return edge.getInput() != null
                && edge.getOutputs().isEmpty()
                && edge.getGuard().isEmpty()
                && edge.getResets().isEmpty();
    }
}
