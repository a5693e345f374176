package dev.surmise.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.surmise.worker.SystemFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A command that can tell a program how it has ended, also if it has failed. docs/reports.md describes the keys. */
abstract class ReportingCommand implements Callable<Integer> {
    private static final int VERSION = 1;

    final Environment environment;
    private final List<Supplier<JsonObject>> facts = new ArrayList<>();

    @Option(
            names = "--report",
            paramLabel = "FILE",
            order = 1,
            description = "Replace this .json file with a report for programs.")
    private List<Path> reports = new ArrayList<>();

    @Spec
    private CommandSpec command = CommandSpec.create();

    ReportingCommand(Environment environment) {
        this.environment = environment;
    }

    /** Does the work, and returns the exit code. */
    abstract int run() throws Refusal, SystemFailure;

    /** Those of the reports that it can write. It writes any but JSON by itself. */
    List<String> reportExtensions() {
        return List.of(".json");
    }

    final List<Path> reports(String extension) {
        return reports.stream()
                .filter(it -> it.toString().toLowerCase(Locale.ROOT).endsWith(extension))
                .toList();
    }

    final boolean isGiven(String option) {
        return command.commandLine().getParseResult().hasMatchedOption(option);
    }

    /** Adds keys to the report, and items to a list that it has. They are worked out only if there is a report. */
    final void report(Supplier<JsonObject> more) {
        facts.add(more);
    }

    @Override
    public final Integer call() throws Refusal, SystemFailure {
        for (Path name : reports) {
            prepare(name);
        }
        int exitCode;
        try {
            exitCode = run();
        } catch (Refusal | SystemFailure | RuntimeException e) {
            try {
                write(
                        ExitCode.of(e),
                        Optional.of(
                                e instanceof CancellationException
                                        ? Surmise.STOPPED
                                        : Objects.requireNonNullElse(e.getMessage(), e.toString())));
            } catch (Refusal unwritten) {
                environment.err().println(unwritten.getMessage());
            }
            throw e;
        }
        write(exitCode, Optional.empty());
        return exitCode;
    }

    /** Refuses now what could not be written after the work, and a file that another argument names. */
    private void prepare(Path name) throws Refusal {
        if (reportExtensions().stream()
                .noneMatch(extension -> reports(extension).contains(name))) {
            throw Refusal.of(name, "The name of a report must end in " + String.join(" or ", reportExtensions()) + ".");
        }
        Path file = WritableFile.of(name, environment).path();
        for (ArgSpec argument : command.commandLine().getParseResult().matchedArgs()) {
            if (!argument.equals(command.findOption("--report"))
                    && argument.stringValues().stream().anyMatch(value -> names(value, file))) {
                throw Refusal.of(name, "Another argument names this file, so the report must go to another one.");
            }
        }
    }

    private boolean names(String argument, Path file) {
        try {
            Path other = environment.folder().resolve(argument);
            return other.normalize().equals(file.normalize()) || Files.isSameFile(other, file);
        } catch (IOException | InvalidPathException noSuchFile) {
            return false;
        }
    }

    private void write(int exitCode, Optional<String> error) throws Refusal {
        for (Path name : reports(".json")) {
            JsonObject report = new JsonObject();
            report.addProperty("format", "surmise-" + command.name());
            report.addProperty("version", VERSION);
            report.addProperty("exitCode", exitCode);
            error.ifPresent(message -> report.addProperty("error", message));
            facts.forEach(more -> more.get().asMap().forEach((key, value) -> {
                if (report.get(key) instanceof JsonArray list) {
                    list.addAll(value.getAsJsonArray());
                } else {
                    report.add(key, value);
                }
            }));
            WritableFile.of(name, environment).write(Facts.print(report));
            environment.wrote(name);
        }
    }
}
