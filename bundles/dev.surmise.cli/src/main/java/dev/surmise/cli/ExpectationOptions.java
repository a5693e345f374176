package dev.surmise.cli;

import dev.surmise.regex.Example;
import dev.surmise.regex.Expectation;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that say what the code must get out of a string. Each list has the values of all its uses in a row. */
final class ExpectationOptions {
    @Option(
            names = "--match",
            arity = "2",
            paramLabel = "TEXT MATCH",
            hideParamSyntax = true,
            parameterConsumer = Verbatim.class,
            description = "A text and its first match.")
    private List<String> matches = List.of();

    @Option(
            names = "--split",
            arity = "2",
            paramLabel = "TEXT PARTS",
            hideParamSyntax = true,
            parameterConsumer = Verbatim.class,
            description = "A text and the parts that String.split must give, as a JSON array.")
    private List<String> splits = List.of();

    @Option(
            names = "--split-limit",
            paramLabel = "N",
            description = "The limit of String.split for each --split. Default: 0.")
    private int limit;

    @Option(
            names = "--replace",
            arity = "3",
            paramLabel = "TEXT REPLACEMENT RESULT",
            hideParamSyntax = true,
            parameterConsumer = Verbatim.class,
            description = "A text, a replacement, and what String.replaceAll must give.")
    private List<String> replacements = List.of();

    void addTo(Examples examples) throws Refusal {
        for (int i = 0; i < matches.size(); i += 2) {
            examples.add(new Example.Call(new Expectation.Match(matches.get(i), matches.get(i + 1))), "--match");
        }
        for (int i = 0; i < splits.size(); i += 2) {
            examples.add(
                    new Example.Call(new Expectation.Split(splits.get(i), limit, ExampleFile.parts(splits.get(i + 1)))),
                    "--split");
        }
        for (int i = 0; i < replacements.size(); i += 3) {
            examples.add(
                    new Example.Call(new Expectation.Replacement(
                            replacements.get(i), replacements.get(i + 1), replacements.get(i + 2))),
                    "--replace");
        }
    }
}
