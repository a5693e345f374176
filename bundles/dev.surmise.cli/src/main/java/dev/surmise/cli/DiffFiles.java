package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.lang.comparison.Version;
import dev.surmise.regex.Regex;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.traces.machines.StateMachine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Reads the two files of a diff, and the blocks that the options choose. */
final class DiffFiles {
    @Option(
            names = {"--block", "--automaton"},
            paramLabel = "NAME",
            description = "The block to compare. Give it twice if B calls it otherwise. Default: all.")
    private List<String> blocks = new ArrayList<>();

    @Option(names = "--unit", paramLabel = "UNIT", description = "The unit of times that have none, such as ms.")
    private @Nullable Unit unit;

    boolean hasOptions() {
        return !blocks.isEmpty() || unit != null;
    }

    /** What to add to a refusal that an option can overcome. */
    static String advice(BadInputException e) {
        return switch (e.problems().get(0).code()) {
            case "diff.unit" -> " Name their unit with --unit.";
            case "diff.no-pair" -> " To pair blocks of different names, give --block twice.";
            default -> "";
        };
    }

    List<Version> read(Path first, Path second, ModeOption mode, Environment environment) throws Refusal {
        if (blocks.size() > 2) {
            throw Refusal.of("Give --block at most twice: for A, and for B.");
        }
        Optional<String> firstBlock = blocks.stream().findFirst();
        Optional<String> secondBlock = blocks.stream().reduce((earlier, later) -> later);
        ModelFile one = ModelFile.read(first, environment);
        ModelFile other = first.equals(second) ? one : ModelFile.read(second, environment);
        boolean byBlock = first.equals(second) && blocks.size() == 2;
        return List.of(
                version(byBlock ? blocks.get(0) : first.toString(), one, firstBlock, other, mode),
                version(byBlock ? blocks.get(1) : second.toString(), other, secondBlock, one, mode));
    }

    private Version version(String label, ModelFile file, Optional<String> block, ModelFile partner, ModeOption mode)
            throws Refusal {
        Version whole = Version.of(label, file.content());
        Map<String, TimedAutomaton> automata = new LinkedHashMap<>(whole.automata());
        Map<String, StateMachine> machines = new LinkedHashMap<>(whole.machines());
        Map<String, Regex> regexes = new LinkedHashMap<>(whole.regexes());
        if (file.format() == Format.SURMISE && block.isPresent()) {
            automata.keySet().retainAll(List.of(block.get()));
            machines.keySet().retainAll(List.of(block.get()));
            regexes.keySet().retainAll(List.of(block.get()));
            if (automata.isEmpty() && machines.isEmpty() && regexes.isEmpty()) {
                throw noSuchBlock(file, whole, block.get());
            }
        } else if (partner.format() != Format.SURMISE) {
            // The other file can hold only one automaton, so it lacks nothing.
            if (file.meansMachine(Optional.empty())
                    || (partner.meansMachine(Optional.empty()) && !machines.isEmpty())) {
                machines.keySet()
                        .retainAll(List.of(file.selectMachine(Optional.empty()).name()));
                automata.clear();
            } else {
                automata.keySet()
                        .retainAll(List.of(file.select(Optional.empty()).name()));
                machines.clear();
            }
            regexes.clear();
        }
        automata.replaceAll((name, automaton) -> automaton.withConstants(this::withUnit));
        regexes.replaceAll((name, regex) -> new Regex(regex.pattern(), mode.or(regex.mode())));
        return new Version(label, automata, machines, regexes);
    }

    private Time withUnit(Time time) {
        return unit == null || time.physical() ? time : Time.of(time.value(), unit);
    }

    private static Refusal noSuchBlock(ModelFile file, Version whole, String name) {
        String names = Stream.of(
                        whole.automata().keySet(),
                        whole.machines().keySet(),
                        whole.regexes().keySet())
                .flatMap(Set::stream)
                .collect(Collectors.joining(", "));
        return Refusal.of(
                file.file().name(),
                "The file has no block '" + name + "' with locations or a pattern."
                        + (names.isEmpty() ? "" : " Give --block one of: " + names + "."));
    }
}
