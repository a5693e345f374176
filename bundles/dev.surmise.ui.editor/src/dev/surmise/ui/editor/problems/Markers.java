package dev.surmise.ui.editor.problems;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.IDocument;

/** Writes a saved file's findings into the Problems view. */
final class Markers {
    static final String TYPE = "dev.surmise.ui.editor.problem";
    static final String CODE = "dev.surmise.code";
    static final String FIXES = "dev.surmise.fixes";

    /** The workspace refuses an attribute of more than 65,535 bytes. */
    private static final int LONGEST_TEXT = 20_000;

    private Markers() {}

    /** A marker that is still right stays, and with it the selection in the view. */
    static void replace(IFile file, String text, List<Finding> findings) throws CoreException {
        IDocument lines = new Document(text);
        Set<Map<String, ?>> missing = new LinkedHashSet<>();
        findings.forEach(finding -> missing.add(attributes(finding, lines)));
        ICoreRunnable update = monitor -> {
            for (IMarker marker : file.findMarkers(TYPE, false, IResource.DEPTH_ZERO)) {
                if (!missing.remove(marker.getAttributes())) {
                    marker.delete();
                }
            }
            for (Map<String, ?> attributes : missing) {
                file.createMarker(TYPE, attributes);
            }
        };
        file.getWorkspace().run(update, null, IWorkspace.AVOID_UPDATE, null);
    }

    private static Map<String, ?> attributes(Finding finding, IDocument lines) {
        try {
            return Map.of(
                    IMarker.SEVERITY,
                    finding.isError() ? IMarker.SEVERITY_ERROR : IMarker.SEVERITY_WARNING,
                    IMarker.MESSAGE,
                    cut(finding.message()),
                    IMarker.LINE_NUMBER,
                    lines.getLineOfOffset(finding.span().offset()) + 1,
                    IMarker.CHAR_START,
                    finding.span().offset(),
                    IMarker.CHAR_END,
                    finding.span().end(),
                    CODE,
                    finding.code(),
                    FIXES,
                    cut(String.join("\n", finding.fixes())));
        } catch (BadLocationException e) {
            throw new IllegalArgumentException(e);
        }
    }

    private static String cut(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST_TEXT));
    }
}
