package dev.surmise.ui.change;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;

/** Fits Java source to the file that it goes into. */
public final class JavaText {
    private JavaText() {}

    /** With an escape for each character that the file's encoding lacks. */
    public static String encodable(String source, IFile file) throws CoreException {
        CharsetEncoder encoder = Charset.forName(file.getCharset()).newEncoder();
        StringBuilder text = new StringBuilder();
        for (char unit : source.toCharArray()) {
            text.append(encoder.canEncode(unit) ? String.valueOf(unit) : "\\u%04x".formatted((int) unit));
        }
        return text.toString();
    }
}
