package dev.surmise.worker.internal.adapter;

import dev.surmise.worker.SystemFailure.Kind;
import dev.surmise.worker.internal.instrument.UserClasses;
import dev.surmise.worker.internal.protocol.Words;
import dev.surmise.worker.internal.virtual.Failures;
import dev.surmise.worker.internal.virtual.Remarks;
import dev.surmise.worker.internal.virtual.Timeline;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Answers the line protocol for an adapter, in nanoseconds and with names as {@link Words}. It adds the requests
 * {@code load RESOLUTION CLASS PATH...}, {@code reload} and {@code remarks}, and the answers {@code quiet after D} and {@code failure KIND
 * TEXT}.
 */
final class AdapterServer {
    private static final Timeline TIME = Timeline.INSTANCE;
    private static final BigDecimal LONGEST_WAIT = BigDecimal.valueOf(Long.MAX_VALUE);

    private @Nullable UserClasses classes;
    private @Nullable URLClassLoader loader;
    private @Nullable AdapterClass type;
    private @Nullable Instance instance;
    private List<Path> classpath = List.of();
    private String className = "";
    private long resolution;

    String answer(String request) {
        List<String> words = List.of(request.split(" ", -1));
        String answer = "";
        try {
            answer = perform(words.get(0), words.subList(1, words.size()));
        } catch (IOException | RuntimeException | Error thrown) {
            Failures.thrown(Kind.ERROR, thrown, "");
        }
        return Failures.first()
                .map(failure -> "failure " + failure.kind() + " " + Words.encode(failure.predicate()))
                .orElse(answer);
    }

    void endTest() {
        if (instance != null && Failures.first().isEmpty()) {
            instance.end();
        }
    }

    private String perform(String verb, List<String> arguments) throws IOException {
        switch (verb) {
            case "load" -> {
                configure(arguments);
                return Long.toString(resolution);
            }
            case "inputs" -> {
                return Objects.requireNonNull(type).inputs().keySet().stream()
                        .map(Words::encode)
                        .collect(Collectors.joining(" "));
            }
            case "remarks" -> {
                return Remarks.all().stream().map(Words::encode).collect(Collectors.joining(" "));
            }
            case "wait" -> {
                long limit = new BigDecimal(arguments.get(0)).min(LONGEST_WAIT).longValue();
                return Objects.requireNonNull(instance).await(limit);
            }
            case "input" -> Objects.requireNonNull(instance).input(Words.decode(arguments.get(0)));
            case "reset", "reload" -> beginTest(verb.equals("reload"));
            default -> throw new IllegalArgumentException(verb);
        }
        return "ok";
    }

    private void configure(List<String> arguments) throws IOException {
        resolution = Long.parseLong(arguments.get(0));
        className = Words.decode(arguments.get(1));
        List<String> entries = arguments.stream().skip(2).map(Words::decode).toList();
        System.setProperty("java.class.path", String.join(File.pathSeparator, entries));
        classpath = entries.stream().map(Path::of).toList();
        classes = new UserClasses(classpath);
        load();
    }

    private void beginTest(boolean fresh) throws IOException {
        if (instance != null) {
            endTest();
            if (fresh || TIME.exhausted()) {
                load();
            } else {
                TIME.nextTest();
            }
        }
        instance = Instance.begin(Objects.requireNonNull(type));
    }

    private void load() throws IOException {
        if (loader != null) {
            loader.close();
        }
        URLClassLoader fresh = Objects.requireNonNull(classes).newLoader();
        loader = fresh;
        TIME.restart(fresh);
        // As a call, because the constants of an enum are users' code.
        TIME.call(() -> {
            try {
                type = AdapterClass.load(className, fresh, classpath);
            } catch (LinkageError thrown) {
                Failures.thrown(Kind.CANNOT_START, thrown, " while it was loaded");
            }
        });
        if (TIME.callerBusy()) {
            throw Inputs.unusable("waits while an enum of its inputs is loaded.");
        }
        if (resolution == 0) {
            resolution = Objects.requireNonNull(type).resolutionNanos();
        }
        TIME.tickEvery(resolution);
    }
}
