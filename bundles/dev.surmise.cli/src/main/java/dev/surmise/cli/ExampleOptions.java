package dev.surmise.cli;

import dev.surmise.lang.RegexBlock;
import dev.surmise.regex.Example;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that give strings whose verdict is known. */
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

    Examples read(RegexBlock block, Environment environment) throws Refusal {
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
            ExampleFile.readExamples(TextFile.read(file, environment), examples);
        }
        return examples;
    }
}
