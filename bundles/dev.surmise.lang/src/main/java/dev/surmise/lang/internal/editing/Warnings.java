package dev.surmise.lang.internal.editing;

import dev.surmise.core.Problem;
import dev.surmise.core.text.Lines;
import dev.surmise.lang.editing.Fix;
import dev.surmise.lang.editing.MachineSketch;
import dev.surmise.lang.editing.RegexSketch;
import dev.surmise.lang.editing.Sketch;
import dev.surmise.lang.editing.Span;
import dev.surmise.lang.internal.Codes;
import dev.surmise.lang.internal.Names;
import dev.surmise.lang.internal.scanning.Lexeme;
import dev.surmise.lang.internal.scanning.Part;
import dev.surmise.lang.internal.scanning.Scan;
import dev.surmise.lang.internal.scanning.Use;
import dev.surmise.regex.Example;
import dev.surmise.regex.ExampleChecker;
import dev.surmise.regex.Regex;
import dev.surmise.timed.analysis.Analysis;
import dev.surmise.timed.analysis.Finding;
import dev.surmise.timed.automata.Player;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.traces.machines.Paths;
import dev.surmise.traces.machines.StateMachine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Finds what the author of a text without errors cannot have meant. */
public final class Warnings {
    private final Scan scan;
    private final Lines lines;
    private final List<Warning> found = new ArrayList<>();

    private Warnings(Scan scan) {
        this.scan = scan;
        lines = scan.lines();
    }

    /** In the order of the text. A block without locations has none, since it only waits to be learned. */
    public static List<Warning> of(
            Scan scan, List<Sketch> sketches, List<MachineSketch> machines, List<RegexSketch> regexes) {
        Warnings warnings = new Warnings(scan);
        Map<Integer, Part> blocks =
                scan.blocks().collect(Collectors.toMap(it -> it.first().start(), it -> it));
        for (Sketch sketch : sketches) {
            sketch.automaton().ifPresent(automaton -> {
                Optional.ofNullable(blocks.get(sketch.whole().offset())).ifPresent(block -> {
                    warnings.unusedNames(block, "ignored");
                    warnings.findings(block, sketch, automaton);
                });
                Player player = new Player(automaton);
                sketch.scenarios().forEach(scenario -> warnings.play(player, scenario));
            });
        }
        for (MachineSketch sketch : machines) {
            Optional.ofNullable(blocks.get(sketch.whole().offset())).ifPresent(block -> {
                warnings.unusedNames(block, "rejected");
                warnings.findings(block, sketch);
            });
        }
        ExampleChecker checker = new ExampleChecker();
        regexes.forEach(regex -> warnings.check(regex, checker));
        warnings.found.sort(
                Comparator.comparingInt(it -> it.problem().range().orElseThrow().offset()));
        return List.copyOf(warnings.found);
    }

    private void unusedNames(Part block, String fateOfInput) {
        for (Use use : List.of(Use.INPUT, Use.OUTPUT, Use.CLOCK)) {
            Set<String> used = block.lexemes(use)
                    .filter(it -> !it.declares())
                    .map(Lexeme::name)
                    .collect(Collectors.toSet());
            block.declarations(use).filter(it -> !used.contains(it.name())).forEach(name -> {
                String subject = use.word() + " " + Names.show(name.name());
                add(
                        Codes.UNUSED_NAME,
                        name.span(),
                        "The " + subject + " is never used"
                                + (use == Use.INPUT ? ", so it is always " + fateOfInput + "." : "."),
                        () -> List.of(new Fix("Remove the " + subject, Rewrites.undeclare(scan, name))));
            });
        }
    }

    private void findings(Part block, Sketch sketch, TimedAutomaton automaton) {
        Repairs repairs = new Repairs(scan, sketch, automaton);
        Map<String, Span> names = locationNames(block);
        for (Finding finding : Analysis.of(automaton)) {
            if (finding instanceof Finding.Overlap overlap) {
                add(
                        Codes.OVERLAPPING_GUARDS,
                        sketch.edges().get(overlap.second()),
                        explain(overlap, sketch),
                        () -> repairs.cut(overlap));
            } else if (finding instanceof Finding.Contradiction dead) {
                add(
                        Codes.IMPOSSIBLE_GUARD,
                        sketch.edges().get(dead.edge()),
                        "This guard can never hold: no clock values satisfy all of it.",
                        () -> repairs.removeEdge(dead.edge()));
            } else if (finding instanceof Finding.NeverEnabled dead) {
                add(
                        Codes.DEAD_EDGE,
                        sketch.edges().get(dead.edge()),
                        "This edge is never taken: a timed edge comes first, or the clocks never have such values in "
                                + Names.show(automaton.edges().get(dead.edge()).from()) + ".",
                        () -> repairs.removeEdge(dead.edge()));
            } else if (finding instanceof Finding.Unreachable lost) {
                add(
                        Codes.UNREACHABLE_LOCATION,
                        names.getOrDefault(lost.location(), sketch.nameSpan()),
                        unreached(lost.location(), lost.byTime()),
                        () -> repairs.removeLocation(lost.location()));
            } else if (finding instanceof Finding.OutputLoop loop) {
                add(
                        Codes.OUTPUT_LOOP,
                        sketch.edges().get(loop.edges().get(0)),
                        explain(loop, sketch),
                        () -> repairs.reset(loop));
            }
        }
    }

    private void findings(Part block, MachineSketch sketch) {
        StateMachine machine = sketch.named().machine();
        Paths paths = new Paths(machine);
        Set<String> reached = paths.reachable();
        boolean acceptsNothing = reached.stream().noneMatch(paths::isAccepting);
        if (acceptsNothing) {
            add(
                    Codes.ACCEPTS_NOTHING,
                    sketch.nameSpan(),
                    "This state machine accepts no trace: no path of edges leads to an accepting location.",
                    List::of);
        }
        locationNames(block).forEach((name, span) -> {
            // Without its accepting locations, the block would be a timed automaton.
            if (!reached.contains(name) && !(acceptsNothing && paths.isAccepting(name))) {
                add(
                        Codes.UNREACHABLE_LOCATION,
                        span,
                        unreached(name, false),
                        () -> Repairs.removeLocation(
                                scan,
                                name,
                                sketch.locations(),
                                sketch.edges(),
                                i -> machine.edges().get(i).to()));
            }
        });
    }

    private static Map<String, Span> locationNames(Part block) {
        return block.declarations(Use.LOCATION).collect(Collectors.toMap(Lexeme::name, Lexeme::span));
    }

    private static String unreached(String location, boolean byTime) {
        return "The location " + Names.show(location) + " is never reached: "
                + (byTime
                        ? "edges lead to it, but their guards keep every run out."
                        : "no path of edges leads to it from the initial location.");
    }

    private String explain(Finding.Overlap overlap, Sketch sketch) {
        String values = overlap.clocks().entrySet().stream()
                .map(it -> Names.spell(it.getKey()) + " = " + it.getValue())
                .collect(Collectors.joining(" and "));
        return "This edge and the one in line " + line(sketch, overlap.first()) + " are both enabled "
                + (values.isEmpty() ? "at all times" : "at " + values) + ". The earlier one wins.";
    }

    private String explain(Finding.OutputLoop loop, Sketch sketch) {
        String others = loop.edges().stream()
                .skip(1)
                .map(edge -> "line " + line(sketch, edge))
                .distinct()
                .collect(Collectors.joining(", "));
        return "This edge fires again and again while no time passes"
                + (others.isEmpty() ? "" : ", in a loop with " + others)
                + ". Make it wait for a clock, and reset that clock.";
    }

    private int line(Sketch sketch, int edge) {
        return lines.lineOf(sketch.edges().get(edge).offset()) + 1;
    }

    private void play(Player player, Sketch.PlacedScenario placed) {
        player.play(placed.scenario()).failure().ifPresent(failure -> {
            List<Span> steps = placed.steps();
            Span place = steps.isEmpty() ? placed.whole() : steps.get(Math.min(failure.step(), steps.size() - 1));
            add(Codes.FAILED_SCENARIO, place, failure.message(), List::of);
        });
    }

    private void check(RegexSketch sketch, ExampleChecker checker) {
        List<Example> examples = sketch.block().examples();
        Optional<Regex> regex = sketch.block().regex();
        if (regex.isEmpty() || examples.isEmpty()) {
            return;
        }
        boolean runs = ExampleChecker.canRun(regex.get());
        List<Span> unchecked = new ArrayList<>();
        for (int i = 0; i < examples.size(); i++) {
            Span place = sketch.examples().get(i);
            if (runs && checker.admits(examples.get(i))) {
                examples.get(i).failure(regex.get()).ifPresent(it -> add(Codes.FAILED_EXAMPLE, place, it, List::of));
            } else {
                unchecked.add(place);
            }
        }
        if (!unchecked.isEmpty()) {
            String which = unchecked.size() == 1
                    ? "This example is"
                    : "This example and " + (unchecked.size() - 1) + " more are";
            String cause = runs
                    ? "the file's examples are too long or too many."
                    : "the regex has too many ways to match nothing.";
            add(Codes.UNCHECKED_EXAMPLE, unchecked.get(0), which + " not checked, because " + cause, List::of);
        }
    }

    private void add(String code, Span span, String message, Supplier<List<Fix>> fixes) {
        found.add(
                new Warning(new Problem(Problem.Severity.WARNING, code, message, Optional.of(span.in(lines))), fixes));
    }
}
