package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.AutomatonBlock;
import dev.surmise.lang.RegexBlock;
import dev.surmise.lang.Specification;
import dev.surmise.lang.Specifications;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.json.TimedJson;
import dev.surmise.timed.uppaal.Template;
import dev.surmise.traces.json.MachineJson;
import dev.surmise.traces.machines.NamedMachine;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A file of automata and regexes, in any format. */
record ModelFile(TextFile file, Format format, Specification content) {
    /** Reads the file, and prints its warnings. */
    static ModelFile read(Path name, Environment environment) throws Refusal {
        return read(name, UppaalImport.PLAIN, environment);
    }

    static ModelFile read(Path name, UppaalImport choices, Environment environment) throws Refusal {
        ModelFile read = readQuietly(name, choices, environment);
        read.file.warn(read.content.warnings(), environment);
        return read;
    }

    static ModelFile readQuietly(Path name, Environment environment) throws Refusal {
        return readQuietly(name, UppaalImport.PLAIN, environment);
    }

    private static ModelFile readQuietly(Path name, UppaalImport choices, Environment environment) throws Refusal {
        if (LogOptions.looksLikeLog(name.toString())) {
            throw Refusal.of(name, "A spec's name must end in .surmise, .json or .xml. " + LogOptions.ADVICE);
        }
        Format format = Format.of(name, Format.MODELS);
        TextFile file = TextFile.read(name, environment);
        if (format == Format.UPPAAL) {
            // These warnings tell of a changed meaning, so no command may leave them out.
            Template.Imported imported = file.parse(() -> choices.read(file));
            imported.warnings().forEach(warning -> file.warn(List.of(warning), environment));
            return new ModelFile(file, format, bare(imported.automaton()));
        }
        return new ModelFile(
                file,
                format,
                file.parse(() -> format == Format.JSON ? json(file.text()) : Specifications.parse(file.text())));
    }

    /** Whether the name is that of a state machine or, without a name, the file has those and no timed automaton. */
    boolean meansMachine(Optional<String> name) {
        return name.map(wanted ->
                        content.machines().stream().anyMatch(it -> it.name().equals(wanted)))
                .orElse(content.automata().isEmpty() && !content.machines().isEmpty());
    }

    /** Whether the name is that of a regex, or the file has only those. */
    boolean meansRegex(Optional<String> name) {
        return content.regexes().stream()
                .anyMatch(it ->
                        (content.automata().isEmpty() && content.machines().isEmpty())
                                || name.equals(Optional.of(it.name())));
    }

    /** The state machine with this name, or else the only one. */
    NamedMachine selectMachine(Optional<String> name) throws Refusal {
        return select(content.machines(), NamedMachine::name, name, new Words("state machine", "state machines"));
    }

    /** The timed automaton with this name, or else the only one. */
    AutomatonBlock select(Optional<String> name) throws Refusal {
        if (meansMachine(name)) {
            throw Refusal.of(
                    file.name(),
                    "'" + name.orElse(content.machines().get(0).name())
                            + "' is a state machine, but this takes a timed automaton. State machines come from 'surmise infer', and 'surmise check --traces' checks them.");
        }
        return select(content.automata(), AutomatonBlock::name, name, new Words("automaton", "automata"));
    }

    /** The regex with this name, or else the only one. */
    RegexBlock selectRegex(Optional<String> name) throws Refusal {
        return select(content.regexes(), RegexBlock::name, name, new Words("regex", "regexes"));
    }

    private record Words(String one, String several) {}

    private <T> T select(List<T> blocks, Function<T, String> nameOf, Optional<String> name, Words words)
            throws Refusal {
        List<T> matching = blocks.stream()
                .filter(block -> name.map(nameOf.apply(block)::equals).orElse(true))
                .toList();
        if (matching.size() == 1) {
            return matching.get(0);
        }
        if (blocks.isEmpty()) {
            throw Refusal.of(file.name(), "The file has no " + words.one() + ".");
        }
        String problem = name.map(it -> "The file has no " + words.one() + " '" + it + "'.")
                .orElse("The file has several " + words.several() + ".");
        String names = blocks.stream().map(nameOf).collect(Collectors.joining(", "));
        throw Refusal.of(file.name(), problem + " Give --block one of: " + names + ".");
    }

    private static Specification json(String text) throws BadInputException {
        return MachineJson.holdsMachine(text)
                ? new Specification(List.of(), List.of(MachineJson.read(text)), List.of(), List.of())
                : bare(TimedJson.read(text));
    }

    private static Specification bare(TimedAutomaton automaton) {
        var block = new AutomatonBlock(automaton.name(), Optional.empty(), Optional.of(automaton), List.of());
        return new Specification(List.of(block), List.of(), List.of(), List.of());
    }
}
