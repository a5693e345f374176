package dev.surmise.ui.tests.lifecycle;

import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.management.JMException;
import javax.management.ObjectName;
import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.DeviceData;
import org.eclipse.swt.widgets.Display;

/** Finds what has come into being since it was made, and is still there. */
final class Leftovers implements AutoCloseable {
    /** Eclipse and the JDK grow and shrink these pools as they see fit. */
    private static final Pattern POOLED = Pattern.compile("Worker-.*|ForkJoinPool\\.commonPool.*|process reaper.*");

    private static final Pattern INSTANCES = Pattern.compile("(\\d+) +\\d+ +(dev\\.surmise\\.(?!ui\\.tests\\.)\\S+)");
    private static final Pattern SCRATCH =
            Pattern.compile(Pattern.quote(Path.of(System.getProperty("java.io.tmpdir"), "surmise")
                            .toString()) + "[\\w-]*");
    private static final int SAMPLING_MILLIS = 50;

    private final Display display = Display.getCurrent();
    private final Set<Thread> threads = Thread.getAllStackTraces().keySet();
    private final Set<ProcessHandle> children =
            ProcessHandle.current().descendants().collect(Collectors.toSet());
    private final Set<Path> folders = new HashSet<>();
    private final Runnable sampler = this::noteFolders;

    Leftovers() {
        display.setTracking(true);
        noteFolders();
    }

    /** How many objects of each of Surmise's classes survive a full collection. */
    static Map<String, Integer> instances() throws JMException {
        String histogram = (String) ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "gcClassHistogram",
                        new Object[] {new String[0]},
                        new String[] {String[].class.getName()});
        return INSTANCES
                .matcher(histogram)
                .results()
                .collect(Collectors.toMap(it -> it.group(2), it -> Integer.valueOf(it.group(1)), Integer::sum));
    }

    List<ProcessHandle> processes() {
        return ProcessHandle.current()
                .descendants()
                .filter(it -> !children.contains(it))
                .toList();
    }

    /** The temporary folders that child processes were given. Other programs' are no concern. */
    Set<Path> foldersSeen() {
        return folders;
    }

    /** Processes, threads, temporary folders and SWT resources, each in a line. */
    List<String> all() {
        return Stream.of(
                        processes().stream()
                                .map(it -> "process " + it.info().command().orElse("")),
                        Thread.getAllStackTraces().keySet().stream()
                                .filter(it -> !threads.contains(it)
                                        && !POOLED.matcher(it.getName()).matches())
                                .map(it -> "thread " + it.getName()),
                        folders.stream().filter(Files::exists).map(it -> "folder " + it),
                        resources())
                .flatMap(it -> it)
                .toList();
    }

    @Override
    public void close() {
        display.timerExec(-1, sampler);
        display.setTracking(false);
    }

    /** Those that Surmise's code has asked for. Colours need no disposing, and a registry keeps one of each icon. */
    private Stream<String> resources() {
        DeviceData data = display.getDeviceData();
        return IntStream.range(0, data.objects.length)
                .filter(index -> !(data.objects[index] instanceof Color))
                .filter(index -> Stream.of(data.errors[index].getStackTrace())
                        .noneMatch(frame -> frame.getClassName().equals(ImageRegistry.class.getName())))
                .boxed()
                .flatMap(index -> Stream.of(data.errors[index].getStackTrace())
                        .filter(frame ->
                                !frame.getClassName().matches("(java|org\\.eclipse\\.(swt|jface\\.resource))\\..*"))
                        .limit(1)
                        .filter(frame -> frame.getClassName().startsWith("dev.surmise."))
                        .map(frame ->
                                "resource " + data.objects[index].getClass().getSimpleName() + " from " + frame));
    }

    private void noteFolders() {
        processes().stream()
                .flatMap(it ->
                        SCRATCH.matcher(it.info().commandLine().orElse("")).results())
                .map(MatchResult::group)
                .map(Path::of)
                .forEach(folders::add);
        display.timerExec(SAMPLING_MILLIS, sampler);
    }
}
