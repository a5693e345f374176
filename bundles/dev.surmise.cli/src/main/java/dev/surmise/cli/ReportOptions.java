package dev.surmise.cli;

import dev.surmise.core.AtomicFile;
import dev.surmise.testgen.Outcome;
import dev.surmise.testgen.report.HtmlReport;
import dev.surmise.testgen.report.JsonReport;
import dev.surmise.testgen.report.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that save the report on generated tests. */
final class ReportOptions {
    @Option(
            names = "--report",
            paramLabel = "FILE",
            description = "Replace this .html or .json file with the whole report. Repeat it for both.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--sources",
            paramLabel = "PATH",
            description = "A folder or jar of sources for the HTML report. Default: look beside the classes.")
    private List<Path> sources = new ArrayList<>();

    /** Refuses now what could not be written after the work. */
    void prepare(Environment environment) throws Refusal {
        for (Path root : sources) {
            if (!Files.exists(environment.folder().resolve(root))) {
                throw Refusal.of(root, "There is no such folder or jar of sources.");
            }
        }
        for (Path file : files) {
            if (!file.toString().matches("(?is).*\\.(html|json)")) {
                throw Refusal.of(file, "The name of a report must end in .html or .json.");
            }
            WritableFile.of(file, environment);
        }
    }

    void write(List<Outcome> outcomes, Environment environment) throws Refusal {
        Path folder = environment.folder();
        Sources roots = new Sources(sources.stream().map(folder::resolve).toList());
        for (Path file : files) {
            boolean json = file.toString().matches("(?is).*\\.json");
            try {
                AtomicFile.write(folder.resolve(file), json ? JsonReport.of(outcomes) : HtmlReport.of(outcomes, roots));
            } catch (IOException e) {
                throw Refusal.of(file, "write", e);
            }
            environment.err().println("Wrote " + file);
        }
    }
}
