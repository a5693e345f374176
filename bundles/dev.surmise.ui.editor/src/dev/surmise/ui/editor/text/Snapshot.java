package dev.surmise.ui.editor.text;

import dev.surmise.lang.editing.SpecText;
import java.util.Optional;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.IFileBuffer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jface.text.IDocument;

/** An editor's text and caret at one moment, for work off the UI thread. */
public record Snapshot(String text, int caret, Optional<IFile> file) {
    /** Parses the text, so the UI thread must not call it. */
    public SpecText spec() {
        return SpecText.of(text);
    }

    /** The file in the workspace that the document holds, if any. */
    public static Optional<IFile> fileOf(IDocument document) {
        return Optional.ofNullable(FileBuffers.getTextFileBufferManager().getTextFileBuffer(document))
                .map(IFileBuffer::getLocation)
                .map(ResourcesPlugin.getWorkspace().getRoot()::findMember)
                .filter(IFile.class::isInstance)
                .map(IFile.class::cast);
    }
}
