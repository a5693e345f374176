package dev.surmise.lang;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.editing.Edits;
import dev.surmise.lang.editing.MachineSketch;
import dev.surmise.lang.editing.RegexSketch;
import dev.surmise.lang.internal.Codes;
import dev.surmise.lang.internal.editing.MachineSketches;
import dev.surmise.lang.internal.editing.RegexSketches;
import dev.surmise.lang.internal.editing.Sketches;
import dev.surmise.lang.internal.editing.Warning;
import dev.surmise.lang.internal.editing.Warnings;
import dev.surmise.lang.internal.layout.Layout;
import dev.surmise.lang.internal.layout.MachinePrinter;
import dev.surmise.lang.internal.layout.Printer;
import dev.surmise.lang.internal.layout.RegexPrinter;
import dev.surmise.lang.internal.layout.SourceTokens;
import dev.surmise.lang.internal.layout.Token;
import dev.surmise.lang.internal.parsing.GrammarMeaning;
import dev.surmise.lang.internal.parsing.ParsedText;
import dev.surmise.lang.internal.parsing.RegexMeaning;
import dev.surmise.lang.internal.scanning.Scan;
import dev.surmise.lang.internal.update.BlockUpdate;
import dev.surmise.lang.internal.update.MachineUpdate;
import dev.surmise.lang.internal.update.PatternUpdate;
import dev.surmise.regex.Example;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.traces.machines.StateMachine;
import java.util.Collection;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Reads and writes the text of {@code .surmise} files, from any thread. Printing does not start Xtext. */
public final class Specifications {
    /** The most characters that a specification may have. */
    public static final int MAX_LENGTH = 4_000_000;

    private Specifications() {}

    /**
     * Reads a specification, and runs nothing that it names.
     *
     * @throws BadInputException with the first syntax error, or else with the other errors in the order of the text
     */
    public static Specification parse(String text) throws BadInputException {
        ParsedText parsed = ParsedText.of(text);
        List<AutomatonBlock> blocks = parsed.blocks();
        List<RegexSketch> regexes = RegexSketches.of(parsed.document(), IntUnaryOperator.identity());
        List<MachineSketch> machines = MachineSketches.of(parsed.document(), IntUnaryOperator.identity());
        List<Warning> warnings = Warnings.of(
                Scan.of(text), Sketches.of(parsed.document(), IntUnaryOperator.identity()), machines, regexes);
        return new Specification(
                blocks,
                machines.stream().map(MachineSketch::named).toList(),
                regexes.stream().map(RegexSketch::block).toList(),
                parsed.document().getGrammars().stream()
                        .map(GrammarMeaning::grammar)
                        .toList(),
                warnings.stream().map(Warning::problem).toList());
    }

    /**
     * Reads one {@code match}, {@code split} or {@code replace} line by itself.
     *
     * @throws BadInputException whose problems have no place
     */
    public static Example parseExpectation(String line) throws BadInputException {
        try {
            List<Example> examples = ParsedText.of("regex R { " + line + "\n}").document().getRegexes().stream()
                    .flatMap(block -> RegexMeaning.examples(block).values().stream())
                    .toList();
            if (examples.size() == 1) {
                return examples.get(0);
            }
        } catch (BadInputException e) {
            throw new BadInputException(
                    Codes.SYNTAX, e.problems().get(0).message().replace("'}'", "the line's end"));
        }
        throw new BadInputException(Codes.SYNTAX, "A line has one example, and a limit is a whole number.");
    }

    /** The block as the formatter would lay it out, with a line break at its end. */
    public static String print(AutomatonBlock block) {
        return Token.join(Layout.of(Printer.block(block)));
    }

    /** The block as the formatter would lay it out, with a line break at its end. */
    public static String print(RegexBlock block) {
        return Token.join(Layout.of(RegexPrinter.block(block)));
    }

    /** The block as the formatter would lay it out, with a line break at its end. */
    public static String print(NamedMachine machine) {
        return print(machine, List.of(), List.of());
    }

    /**
     * The same, with comments. A machine without an accepting state gets one that no edge leads to, since that is what
     * tells it from a timed automaton.
     *
     * @param report paragraphs that go above the block
     * @param weak the edges to mark as resting on little evidence
     */
    public static String print(NamedMachine machine, List<String> report, Collection<StateMachine.Edge> weak) {
        return MachinePrinter.print(machine, report, weak);
    }

    /** A scenario to paste into a block, with a line break at its end. */
    public static String print(Scenario scenario) {
        return Token.join(Layout.of(Printer.scenario(scenario)));
    }

    /**
     * Changes only white space, and keeps the kind of line ending.
     *
     * @throws BadInputException for a syntax error; other errors do not hinder it
     */
    public static String format(String text) throws BadInputException {
        return Token.join(Layout.of(SourceTokens.of(ParsedText.of(text).document())));
    }

    /**
     * Writes an automaton into a block, and changes only the lines that differ. The block keeps its name, comments and
     * scenarios, the names that they use, and every order that has no effect on behaviour.
     *
     * @throws BadInputException if the text has errors or no such block, or if the automaton's times do not fit it
     */
    public static String update(String text, String blockName, TimedAutomaton learned) throws BadInputException {
        return BlockUpdate.apply(text, blockName, learned);
    }

    /**
     * Puts a state machine in the place of the one with its name. All comments stay, and so does the rest of the text.
     *
     * @throws BadInputException if the text has errors or no such state machine
     */
    public static String update(String text, NamedMachine machine) throws BadInputException {
        return MachineUpdate.apply(text, machine);
    }

    /**
     * Writes a pattern into a regex block, and changes nothing but its literal.
     *
     * @throws BadInputException unless the text has exactly one such block
     */
    public static String updatePattern(String text, String blockName, String pattern) throws BadInputException {
        return Edits.apply(text, PatternUpdate.edits(Scan.of(text), blockName, pattern));
    }
}
