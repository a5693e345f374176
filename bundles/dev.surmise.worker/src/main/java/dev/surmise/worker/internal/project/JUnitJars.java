package dev.surmise.worker.internal.project;

import dev.surmise.core.BadInputException;
import dev.surmise.worker.Launch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/**
 * The parts of JUnit that build tools add when they run tests, so that a project's class path lacks them. They only work
 * in the version of the parts that it has.
 */
public final class JUnitJars {
    private static final String COMMONS = "org/junit/platform/commons/JUnitException.class";
    private static final List<Part> PARTS = List.of(
            new Part("platform", "launcher", "org/junit/platform/launcher/Launcher.class", COMMONS),
            new Part("platform", "engine", "org/junit/platform/engine/TestEngine.class", COMMONS),
            new Part(
                    "jupiter",
                    "engine",
                    "org/junit/jupiter/engine/JupiterTestEngine.class",
                    "org/junit/jupiter/api/Test.class"));

    /** A jar, a class in it, and a class of the jar that it belongs with. */
    private record Part(String family, String name, String holds, String belongsWith) {
        String artifact() {
            return "junit-" + family + "-" + name;
        }

        String jar(String version) {
            return artifact() + "-" + version + ".jar";
        }

        String coordinates(String version) {
            return "org.junit." + family + ":" + artifact() + ":" + version;
        }
    }

    private JUnitJars() {}

    /** Finds them in the local Maven repository, or has Maven fetch them into the folder. */
    public static List<Path> missingFrom(Launch launch, Path folder, Consumer<String> progress)
            throws IOException, BadInputException {
        List<Path> jars = new ArrayList<>();
        for (Part part : PARTS) {
            Optional<Path> companion = holder(launch.classpath(), part.belongsWith());
            if (companion.isEmpty() || holder(launch.classpath(), part.holds()).isPresent()) {
                continue;
            }
            String version = version(companion.get()).orElseThrow(() -> lacking(part.artifact(), ""));
            Optional<Path> local = local(part, version, companion.get());
            if (local.isEmpty()) {
                progress.accept("Fetching " + part.coordinates(version) + " with Maven");
                fetch(part.coordinates(version), launch, folder);
            }
            jars.add(local.orElse(folder.resolve(part.jar(version))));
        }
        return jars;
    }

    private static Optional<Path> holder(List<Path> classpath, String file) {
        return classpath.stream().filter(entry -> ClassFiles.holds(entry, file)).findFirst();
    }

    private static Optional<String> version(Path entry) throws IOException {
        if (Files.isDirectory(entry)) {
            return Optional.empty();
        }
        try (JarFile jar = new JarFile(entry.toFile())) {
            return Optional.ofNullable(jar.getManifest())
                    .map(manifest -> manifest.getMainAttributes().getValue(Attributes.Name.IMPLEMENTATION_VERSION))
                    .filter(version -> version.matches("\\d[\\w.-]*"));
        }
    }

    /** Looks in the repository that the companion comes from, and then in the usual one. */
    private static Optional<Path> local(Part part, String version, Path companion) {
        Path usual = Path.of(System.getProperty("user.home"), ".m2", "repository", "org", "junit", part.family());
        return Stream.of(companion.toAbsolutePath().resolve("../../..").normalize(), usual)
                .map(group -> group.resolve(part.artifact()).resolve(version).resolve(part.jar(version)))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    private static void fetch(String coordinates, Launch launch, Path folder) throws IOException, BadInputException {
        // A Maven project may have its own wrapper and repositories.
        MavenProject maven = Project.around(launch.directory().toAbsolutePath())
                .filter(MavenProject.class::isInstance)
                .map(MavenProject.class::cast)
                .orElse(new MavenProject(folder, folder, false));
        try {
            Build.execute(maven, maven.copyCommand(coordinates, folder), folder, launch.cancellation());
        } catch (BadInputException e) {
            throw lacking(coordinates, ", and Maven could not fetch it");
        }
    }

    private static BadInputException lacking(String jar, String more) {
        return new BadInputException(
                "junit-incomplete",
                "The tests need " + jar + ". It is not on the class path" + more
                        + ". Add it to the project's test dependencies.");
    }
}
