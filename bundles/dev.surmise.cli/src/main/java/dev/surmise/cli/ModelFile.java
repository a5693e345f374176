package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.AutomatonBlock;
import dev.surmise.lang.Specification;
import dev.surmise.lang.Specifications;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.json.TimedJson;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A file of automata, in any format. */
record ModelFile(TextFile file, Format format, List<AutomatonBlock> blocks) {
    /** Reads the file, and prints its warnings. */
    static ModelFile read(Path name, Environment environment) throws Refusal {
        Format format = Format.of(name, Format.MODELS);
        TextFile file = TextFile.read(name, environment);
        try {
            Specification specification =
                    format == Format.JSON ? bare(TimedJson.read(file.text())) : Specifications.parse(file.text());
            file.warn(specification.warnings(), environment);
            return new ModelFile(file, format, specification.automata());
        } catch (BadInputException e) {
            throw file.refusal(e);
        }
    }

    /** The block with this name, or else the only one. */
    AutomatonBlock select(Optional<String> name) throws Refusal {
        List<AutomatonBlock> matching = blocks.stream()
                .filter(block -> name.map(block.name()::equals).orElse(true))
                .toList();
        if (matching.size() == 1) {
            return matching.get(0);
        }
        if (blocks.isEmpty()) {
            throw Refusal.of(file.name(), "The file has no automaton.");
        }
        String problem =
                name.map(it -> "The file has no automaton '" + it + "'.").orElse("The file has several automata.");
        String names = blocks.stream().map(AutomatonBlock::name).collect(Collectors.joining(", "));
        throw Refusal.of(file.name(), problem + " Give --automaton one of: " + names + ".");
    }

    private static Specification bare(TimedAutomaton automaton) {
        var block = new AutomatonBlock(automaton.name(), Optional.empty(), Optional.of(automaton), List.of());
        return new Specification(List.of(block), List.of());
    }
}
