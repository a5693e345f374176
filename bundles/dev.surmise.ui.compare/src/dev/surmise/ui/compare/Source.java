package dev.surmise.ui.compare;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.lang.Specifications;
import dev.surmise.lang.comparison.Version;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.json.TimedJson;
import dev.surmise.ui.Failures;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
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

    Version read(IProgressMonitor monitor) throws CoreException {
        String text = content.read(monitor);
        try {
            return switch (file.getFileExtension()) {
                case "json" -> bare(TimedJson.read(text));
                default -> Version.of(label, Specifications.parse(text));
            };
        } catch (BadInputException e) {
            Problem problem = e.problems().get(0);
            throw Failures.refusal("There is an error in " + label
                    + problem.range().map(range -> ", line " + range.line()).orElse("") + ": " + problem.message());
        }
    }

    private Version bare(TimedAutomaton automaton) {
        return new Version(label, Map.of(automaton.name(), automaton), Map.of());
    }
}
