package dev.surmise.ui.infer.source;

import dev.surmise.traces.reading.BadTraceFileException;
import dev.surmise.traces.reading.Reading;
import dev.surmise.traces.reading.ReadingOptions;
import dev.surmise.traces.reading.TraceFiles;
import dev.surmise.traces.reading.TraceSource;
import dev.surmise.traces.samples.Sample;
import dev.surmise.ui.Failures;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;

/** Logs in the workspace, and how to read them. */
public record Logs(List<IFile> files, ReadingOptions options) implements TraceSupplier {
    public Logs {
        files = List.copyOf(files);
    }

    public static String title(List<IFile> files) {
        return files.size() == 1 ? files.get(0).getName() : files.size() + " logs";
    }

    @Override
    public String title() {
        return title(files);
    }

    @Override
    public Sample read(IProgressMonitor monitor, Consumer<String> remarks) throws CoreException {
        return read(Set.of(), monitor, remarks);
    }

    /** @param known the events of the machine that the traces are for */
    public Sample read(Set<String> known, IProgressMonitor monitor, Consumer<String> remarks) throws CoreException {
        monitor.subTask("Reading " + title());
        try {
            Reading reading = TraceFiles.read(sources(), options, known, monitor::isCanceled);
            reading.notes().forEach(note -> remarks.accept(note.source() + ": " + note.text()));
            return reading.sample();
        } catch (BadTraceFileException e) {
            throw Failures.refusal(e.getMessage());
        }
    }

    /** One for each file. */
    List<TraceSource> sources() {
        return byName().entrySet().stream()
                .map(it -> new TraceSource(it.getKey(), () -> open(it.getValue())))
                .toList();
    }

    /** The files by what messages call them: their names, or their paths if two names are the same. */
    public Map<String, IFile> byName() {
        boolean distinct = files.stream().map(IFile::getName).distinct().count() == files.size();
        Map<String, IFile> named = new LinkedHashMap<>();
        files.forEach(
                file -> named.put(distinct ? file.getName() : file.getFullPath().toString(), file));
        return named;
    }

    /** A log that is still being written is out of step with the workspace, and is read all the same. */
    private static InputStream open(IFile file) throws IOException {
        try {
            return file.getContents(true);
        } catch (CoreException e) {
            throw new IOException(e.getMessage().replaceFirst("\\.$", ""), e);
        }
    }
}
