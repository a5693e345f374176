package dev.surmise.ui.compare;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.lang.Specifications;
import dev.surmise.lang.comparison.Version;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.json.TimedJson;
import dev.surmise.timed.uppaal.Template;
import dev.surmise.timed.uppaal.UppaalXml;
import dev.surmise.traces.json.MachineJson;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.ui.Failures;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IStorage;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;

/** A version of a file, which is read in the background. */
record Source(String label, IFile file, Content content) {
    private static final int MAX_BYTES = 10_000_000;

    interface Content {
        String read(IProgressMonitor monitor) throws CoreException;
    }

    /** The file as its editor has it now, or else as it is saved. */
    static Source of(IFile file, String label) {
        ITextFileBuffer buffer =
                FileBuffers.getTextFileBufferManager().getTextFileBuffer(file.getFullPath(), LocationKind.IFILE);
        if (buffer == null || !buffer.isDirty()) {
            return new Source(label, file, monitor -> text(file, file));
        }
        String unsaved = buffer.getDocument().get();
        return new Source(label, file, monitor -> unsaved);
    }

    static String text(IStorage storage, IFile file) throws CoreException {
        try (InputStream in = storage instanceof IFile saved ? saved.getContents(true) : storage.getContents()) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw Failures.refusal(file.getName() + " is larger than the limit of 10 MB.");
            }
            return new String(bytes, file.getCharset());
        } catch (IOException e) {
            throw Failures.refusal(file.getName() + " cannot be read: " + e.getMessage());
        }
    }

    /** A warning tells where a UPPAAL model means something else than what was read. */
    Version read(IProgressMonitor monitor, Consumer<String> warnings) throws CoreException {
        String text = content.read(monitor);
        try {
            return switch (file.getFileExtension()) {
                case "json" ->
                    MachineJson.holdsMachine(text) ? bare(MachineJson.read(text)) : bare(List.of(TimedJson.read(text)));
                case "xml" -> bare(templates(text, warnings));
                default -> Version.of(label, Specifications.parse(text));
            };
        } catch (BadInputException e) {
            throw Failures.refusal(
                    "There is an error in " + describe(e.problems().get(0)));
        }
    }

    private List<TimedAutomaton> templates(String xml, Consumer<String> warnings) throws BadInputException {
        List<TimedAutomaton> automata = new ArrayList<>();
        for (Template template : UppaalXml.templates(xml)) {
            Template.Imported imported = template.read(Set.of());
            imported.warnings().forEach(problem -> warnings.accept("In " + describe(problem)));
            automata.add(imported.automaton());
        }
        return automata;
    }

    private String describe(Problem problem) {
        return label + problem.range().map(range -> ", line " + range.line()).orElse("") + ": " + problem.message();
    }

    private Version bare(NamedMachine named) {
        return new Version(label, Map.of(), Map.of(named.name(), named.machine()), Map.of());
    }

    private Version bare(List<TimedAutomaton> automata) {
        Map<String, TimedAutomaton> named = new LinkedHashMap<>();
        automata.forEach(automaton -> named.put(automaton.name(), automaton));
        return new Version(label, named, Map.of());
    }
}
