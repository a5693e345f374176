package dev.surmise.cli;

import dev.surmise.testgen.Outcome;
import dev.surmise.testgen.report.HtmlReport;
import dev.surmise.testgen.report.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** Writes the report on generated tests as a page. */
final class HtmlReportOptions {
    @Option(
            names = "--sources",
            paramLabel = "PATH",
            description = "A folder or jar of sources for the HTML report. Default: look beside the classes.")
    private List<Path> sources = new ArrayList<>();

    /** Refuses now what would be missed after the work. */
    void prepare(Environment environment) throws Refusal {
        for (Path root : sources) {
            if (!Files.exists(environment.folder().resolve(root))) {
                throw Refusal.of(root, "There is no such folder or jar of sources.");
            }
        }
    }

    void write(List<Outcome> outcomes, List<Path> files, Environment environment) throws Refusal {
        Sources roots =
                new Sources(sources.stream().map(environment.folder()::resolve).toList());
        for (Path file : files) {
            try {
                WritableFile.of(file, environment).write(HtmlReport.of(outcomes, roots));
            } catch (IOException e) {
                throw Refusal.of(file, "write", e);
            }
            environment.wrote(file);
        }
    }
}
