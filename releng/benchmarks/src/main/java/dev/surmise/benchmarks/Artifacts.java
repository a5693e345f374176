package dev.surmise.benchmarks;

import dev.surmise.core.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Has Maven copy jars into a folder, once. */
public record Artifacts(Path folder) {
    /** The jars of coordinates that are separated by spaces, and none that they depend on. */
    public List<Path> jars(String coordinates) throws BadInputException, IOException, InterruptedException {
        List<Path> jars = new ArrayList<>();
        for (String each : coordinates.split(" ", -1)) {
            if (!each.isEmpty()) {
                jars.add(jar(each));
            }
        }
        return jars;
    }

    public Path jar(String coordinates) throws BadInputException, IOException, InterruptedException {
        Path home = home(coordinates, "");
        if (home.toFile().list().length == 0) {
            maven(coordinates, home, "copy", "-Dartifact=" + coordinates, "-DoutputDirectory=" + home);
        }
        try (Stream<Path> jars = Files.list(home)) {
            return jars.findFirst().orElseThrow();
        }
    }

    /** A jar and all that it depends on, where Maven keeps them. */
    public List<Path> withDependencies(String coordinates) throws BadInputException, IOException, InterruptedException {
        Path home = home(coordinates, "_all");
        Path listing = home.resolve("classpath");
        if (!Files.exists(listing)) {
            String[] parts = coordinates.split(":", -1);
            Files.writeString(home.resolve("pom.xml"), """
                    <project><modelVersion>4.0.0</modelVersion>
                    <groupId>scratch</groupId><artifactId>scratch</artifactId><version>1</version>
                    <dependencies><dependency>
                    <groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version>
                    </dependency></dependencies></project>
                    """.formatted(parts[0], parts[1], parts[2]));
            maven(coordinates, home, "build-classpath", "-Dmdep.outputFile=" + listing);
        }
        return Stream.of(Files.readString(listing).strip().split(File.pathSeparator, -1))
                .map(Path::of)
                .toList();
    }

    private Path home(String coordinates, String suffix) throws BadInputException, IOException {
        if (!coordinates.matches("\\w[\\w.-]*(:\\w[\\w.+-]*){2,4}")) {
            throw new BadInputException("task", "'" + coordinates + "' is not group:artifact:version.");
        }
        return Files.createDirectories(folder.resolve(coordinates.replace(':', '_') + suffix));
    }

    private static void maven(String coordinates, Path home, String goal, String... options)
            throws BadInputException, IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of("mvn", "-B", "-q", "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:" + goal));
        command.addAll(List.of(options));
        Exit maven = Exit.of(home, command);
        if (!maven.succeeded()) {
            throw new BadInputException("task", "Maven did not find " + coordinates + ".\n" + maven.log());
        }
    }
}
