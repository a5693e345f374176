package dev.surmise.benchmarks.contracts;

import dev.surmise.benchmarks.Artifacts;
import dev.surmise.benchmarks.Exit;
import dev.surmise.contracts.MethodContract;
import dev.surmise.core.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** Runs PIT's default mutators on one method. */
record Pit(Artifacts artifacts, Classpath compiled, Path folder) {
    private static final String PIT = "org.pitest:pitest-command-line:1.30.2";
    private static final String JUPITER_PLUGIN = "org.pitest:pitest-junit5-plugin:1.2.3";

    record Mutant(boolean killed, String description) {}

    List<Mutant> mutants(MethodContract method, String testClass)
            throws BadInputException, IOException, InterruptedException, ClassNotFoundException {
        Path subject = folder.resolve("subject");
        String otherMethods;
        try (URLClassLoader loader = compiled.loader()) {
            extract(loader, method.declaringClass().replace('.', '/') + ".class", subject);
            otherMethods = Stream.concat(
                            Stream.of("<init>", "<clinit>"),
                            Stream.of(loader.loadClass(method.declaringClass()).getDeclaredMethods())
                                    .map(Method::getName))
                    .filter(name -> !name.equals(method.name()))
                    .distinct()
                    .collect(Collectors.joining(","));
        }
        Exit pit = compiled.behind(subject)
                .plus(artifacts.withDependencies(PIT))
                .plus(artifacts.jars(JUPITER_PLUGIN))
                .run(
                        folder,
                        "org.pitest.mutationtest.commandline.MutationCoverageReport",
                        "--reportDir=pit",
                        "--sourceDirs=src",
                        "--targetClasses=" + method.declaringClass(),
                        "--excludedMethods=" + otherMethods,
                        "--targetTests=" + testClass,
                        "--outputFormats=XML");
        if (!pit.succeeded()) {
            throw new BadInputException("task", "PIT failed:\n" + pit.log());
        }
        return read(folder.resolve("pit/mutations.xml"), method);
    }

    /** PIT leaves classes in jars alone. */
    private static void extract(ClassLoader loader, String file, Path folder) throws IOException {
        Path target = folder.resolve(file);
        Files.createDirectories(target.getParent());
        try (InputStream bytes = Objects.requireNonNull(loader.getResourceAsStream(file))) {
            Files.copy(bytes, target);
        }
    }

    private static List<Mutant> read(Path report, MethodContract method) throws IOException {
        try {
            NodeList all = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(report.toFile())
                    .getElementsByTagName("mutation");
            return IntStream.range(0, all.getLength())
                    .mapToObj(index -> (Element) all.item(index))
                    .filter(it -> text(it, "mutatedMethod").equals(method.name())
                            && text(it, "methodDescription").equals(method.descriptor()))
                    .map(it -> new Mutant(
                            it.getAttribute("detected").equals("true"),
                            "line " + text(it, "lineNumber") + ": " + text(it, "description") + " ("
                                    + it.getAttribute("status") + ")"))
                    .toList();
        } catch (ParserConfigurationException | SAXException e) {
            throw new IOException(report + " cannot be read.", e);
        }
    }

    private static String text(Element mutation, String tag) {
        return mutation.getElementsByTagName(tag).item(0).getTextContent();
    }
}
