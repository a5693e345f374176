package dev.surmise.cli;

import dev.surmise.core.AtomicFile;
import dev.surmise.lang.RegexBlock;
import dev.surmise.regex.Example;
import dev.surmise.regex.ExampleSet;
import dev.surmise.regex.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that give strings whose verdict is known, and that keep an oracle's answers for the next run. */
final class ExampleOptions {
    @Option(
            names = "--accept",
            paramLabel = "S",
            parameterConsumer = Verbatim.class,
            description = "A string that the regex must accept.")
    private List<String> accepted = List.of();

    @Option(
            names = "--reject",
            paramLabel = "S",
            parameterConsumer = Verbatim.class,
            description = "A string that it must reject.")
    private List<String> rejected = List.of();

    @Mixin
    private ExpectationOptions expectations = new ExpectationOptions();

    @Option(
            names = "--examples",
            paramLabel = "FILE",
            description = "A file with the lines '+ good' and '- bad', and match, split and replace lines.")
    private List<Path> files = List.of();

    @Option(
            names = "--answers",
            paramLabel = "FILE",
            description = "Keep the oracle's answers in this file, and use those that it has.")
    private @Nullable Path answers;

    /** Also refuses now an answers file that could not be written after the work. */
    ExampleSet read(RegexBlock block, Environment environment) throws Refusal {
        Examples examples = new Examples(block.mode());
        for (Example example : block.examples()) {
            examples.add(example, "the spec");
        }
        expectations.addTo(examples);
        for (String text : accepted) {
            examples.add(new Example.Verdict(text, true), "--accept");
        }
        for (String text : rejected) {
            examples.add(new Example.Verdict(text, false), "--reject");
        }
        for (Path file : files) {
            examples.readExamples(TextFile.read(file, environment));
        }
        if (answers != null) {
            try {
                AtomicFile.checkWritable(environment.folder().resolve(answers));
            } catch (IOException e) {
                throw Refusal.of(answers, "write", e);
            }
            readAnswers(answers, examples, environment);
        }
        return examples.gathered();
    }

    /** Adds to the file as it is now, so that an edit made during the run is not lost. */
    void save(Map<String, Boolean> given, Environment environment) throws Refusal {
        if (answers == null) {
            return;
        }
        Examples saved = new Examples(Mode.MATCHES);
        readAnswers(answers, saved, environment);
        Map<String, Boolean> fresh = new LinkedHashMap<>(given);
        fresh.keySet().removeAll(saved.gathered().verdicts().keySet());
        Path file = environment.folder().resolve(answers);
        String old = Files.exists(file) ? TextFile.read(answers, environment).text() : "";
        try {
            AtomicFile.write(
                    file,
                    old.isBlank()
                            ? Examples.print(fresh)
                            : old + (old.endsWith("\n") ? "" : "\n") + Examples.lines(fresh));

        } catch (IOException e) {
            throw Refusal.of(answers, "write", e);
        }
    }

    private static void readAnswers(Path name, Examples examples, Environment environment) throws Refusal {
        if (Files.exists(environment.folder().resolve(name))) {
            examples.readAnswers(TextFile.read(name, environment));
        }
    }
}
