package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.diagram.timed.UppaalExport;
import dev.surmise.lang.AutomatonBlock;
import dev.surmise.lang.RegexBlock;
import dev.surmise.lang.Specifications;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.json.TimedJson;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;

/** Where a learned automaton or a repaired pattern goes. What cannot go into its file goes to standard output, so nothing is lost. */
final class Destination {
    private final Environment environment;
    private final Optional<ModelFile> spec;
    private final Optional<OutputFile> file;
    private final boolean inPlace;

    private Destination(Environment environment, Optional<ModelFile> spec, Optional<OutputFile> file) throws Refusal {
        this.environment = environment;
        this.spec = spec;
        this.file = file;
        inPlace = spec.isPresent()
                && file.isPresent()
                && file.get().isSameAs(spec.get().file().path());
    }

    /** Refuses now what could not be written after learning. */
    static Destination of(
            Environment environment, Optional<ModelFile> spec, Optional<Path> out, boolean write, Set<Format> formats)
            throws Refusal {
        if (write && out.isPresent()) {
            throw Refusal.of("Give either --out or --write, not both.");
        }
        if (write && spec.filter(it -> it.format() == Format.SURMISE).isEmpty()) {
            throw Refusal.of("--write updates a .surmise spec, but there is none. Name a file with --out.");
        }
        Optional<Path> name = write ? spec.map(it -> it.file().name()) : out;
        return new Destination(
                environment,
                spec,
                name.isEmpty() ? Optional.empty() : Optional.of(OutputFile.of(name.get(), formats, environment)));
    }

    /** @param learned a block with an automaton */
    void deliver(AutomatonBlock learned, boolean confirmed) throws Refusal {
        String text;
        try {
            text = text(learned);
        } catch (BadInputException e) {
            environment.print(Specifications.print(learned));
            throw rescued(
                    writes(Format.UPPAAL)
                            ? Refusal.of(
                                    file.orElseThrow().name(),
                                    e.problems().get(0).message())
                            : spec.orElseThrow().file().refusal(e));
        }
        if (file.isEmpty()) {
            environment.print(text);
        } else if (!confirmed
                && (inPlace
                        || (learned.automaton().orElseThrow().edges().isEmpty()
                                && file.get().exists()))) {
            withhold(text, file.get());
        } else {
            save(text, file.get());
        }
    }

    /** Without a spec, a file gets the whole block, and standard output only its pattern. */
    void deliver(RegexBlock repaired, boolean confirmed) throws Refusal {
        String pattern = repaired.pattern().orElseThrow();
        String text = file.isEmpty() || spec.isPresent() ? pattern + "\n" : Specifications.print(repaired);
        if (spec.isPresent()) {
            try {
                text = Specifications.updatePattern(spec.get().file().text(), repaired.name(), pattern);
            } catch (BadInputException e) {
                environment.print(text);
                throw rescued(spec.get().file().refusal(e));
            }
        }
        if (file.isEmpty()) {
            environment.print(text);
        } else if (confirmed || !file.get().exists()) {
            save(text, file.get());
        } else {
            withhold(text, file.get());
        }
    }

    private void withhold(String text, OutputFile target) throws Refusal {
        environment.print(text);
        environment.warn(target.name()
                + " is unchanged, because the result is not confirmed. The result is on standard output.");
    }

    private String text(AutomatonBlock learned) throws BadInputException {
        TimedAutomaton automaton = learned.automaton().orElseThrow();
        Optional<ModelFile> old = spec.filter(it -> it.format() == Format.SURMISE);
        if (writes(Format.UPPAAL)) {
            return UppaalExport.of(automaton);
        }
        if (writes(Format.JSON)) {
            return TimedJson.write(automaton);
        }
        return old.isPresent()
                ? Specifications.update(old.get().file().text(), learned.name(), automaton)
                : Specifications.print(learned);
    }

    private boolean writes(Format format) {
        return file.filter(it -> it.format() == format).isPresent();
    }

    private void save(String text, OutputFile target) throws Refusal {
        try {
            if (inPlace) {
                spec.orElseThrow().file().replace(text);
            } else {
                target.write(text);
            }
        } catch (Refusal e) {
            environment.print(text);
            throw rescued(e);
        }
        if (inPlace && text.equals(spec.orElseThrow().file().text())) {
            environment.err().println(target.name() + " needs no change.");
        } else {
            environment.wrote(target.name());
        }
    }

    static Refusal rescued(Refusal cause) {
        return new Refusal(cause.getMessage() + "\nThe result is on standard output.");
    }
}
