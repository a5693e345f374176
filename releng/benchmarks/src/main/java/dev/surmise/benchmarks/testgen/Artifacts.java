package dev.surmise.benchmarks.testgen;

import dev.surmise.core.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Has Maven copy jars into a folder, once. */
record Artifacts(Path folder) {
    Path jar(String coordinates) throws BadInputException, IOException, InterruptedException {
        if (!coordinates.matches("\\w[\\w.-]*(:\\w[\\w.+-]*){2,4}")) {
            throw new BadInputException("task", "'" + coordinates + "' is not group:artifact:version.");
        }
        Path home = Files.createDirectories(folder.resolve(coordinates.replace(':', '_')));
        if (home.toFile().list().length == 0) {
            Process maven = new ProcessBuilder(
                            "mvn",
                            "-B",
                            "-q",
                            "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy",
                            "-Dartifact=" + coordinates,
                            "-DoutputDirectory=" + home)
                    .directory(home.toFile())
                    .redirectErrorStream(true)
                    .start();
            String log = new String(maven.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (maven.waitFor() != 0) {
                throw new BadInputException("task", "Maven did not find " + coordinates + ".\n" + log);
            }
        }
        try (Stream<Path> jars = Files.list(home)) {
            return jars.findFirst().orElseThrow();
        }
    }
}
