package dev.surmise.benchmarks.contracts;

import dev.surmise.benchmarks.Exit;
import dev.surmise.core.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Jars and folders of classes, to compile against, to load or to run. */
record Classpath(List<Path> entries) {
    Classpath plus(List<Path> later) {
        return new Classpath(Stream.concat(entries.stream(), later.stream()).toList());
    }

    Classpath behind(Path first) {
        return new Classpath(List.of(first)).plus(entries);
    }

    /** Gives this path behind the folder with the new classes. */
    Classpath compile(List<Path> sources, Path classes) throws BadInputException, IOException {
        Classpath compiled = behind(Files.createDirectories(classes));
        List<String> arguments =
                new ArrayList<>(List.of("-g", "-nowarn", "-proc:none", "-encoding", "UTF-8", "-d", classes.toString()));
        arguments.addAll(List.of("-cp", compiled.joined()));
        sources.forEach(source -> arguments.add(source.toString()));
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        if (ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments.toArray(String[]::new)) != 0) {
            throw new BadInputException("task", "This does not compile:\n" + log.toString(Charset.defaultCharset()));
        }
        return compiled;
    }

    /** It sees none of Surmise's libraries, some of which are subjects in another version. */
    URLClassLoader loader() throws IOException {
        List<URL> urls = new ArrayList<>();
        for (Path entry : entries) {
            urls.add(entry.toUri().toURL());
        }
        return new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    }

    Exit run(Path directory, String mainClass, String... arguments) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(
                List.of(java, "--add-opens=java.base/java.util=ALL-UNNAMED", "-cp", joined(), mainClass));
        command.addAll(List.of(arguments));
        return Exit.of(directory, command);
    }

    private String joined() {
        return entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }
}
