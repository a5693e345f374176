package dev.surmise.ui.editor.text;

import dev.surmise.lang.editing.Colouring;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.regex.Pattern;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Region;

/** What can be known of a text without parsing it. It is quick, and is for the UI thread only. */
public final class Lexed {
    private static final Map<IDocument, Lexed> LATEST = new WeakHashMap<>();
    private static final Pattern NAME = Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"|[\\p{L}_$][\\p{L}\\p{N}_$.]*");

    private final String text;
    private final List<Colouring.Run> runs;
    private IDocument bare;

    private Lexed(String text) {
        this.text = text;
        this.runs = Colouring.of(text);
    }

    public static Lexed of(IDocument document) {
        String text = document.get();
        return LATEST.compute(
                document, (key, known) -> known != null && known.text.equals(text) ? known : new Lexed(text));
    }

    public int length() {
        return text.length();
    }

    public List<Colouring.Run> runs() {
        return runs;
    }

    /** The text with everything coloured blanked out, so that no brace in a comment or string is left. */
    public IDocument bare() {
        if (bare == null) {
            char[] characters = text.toCharArray();
            runs.forEach(run ->
                    Arrays.fill(characters, run.span().offset(), run.span().end(), ' '));
            bare = new Document(new String(characters));
        }
        return bare;
    }

    /** The word, class name or string at the offset, unless it is a keyword, a time, or in a pattern or a comment. */
    public Optional<IRegion> nameAt(int offset) {
        boolean noName = runs.stream()
                .filter(run ->
                        run.span().offset() <= offset && offset < run.span().end())
                .anyMatch(run -> Set.of(
                                Colouring.Style.KEYWORD,
                                Colouring.Style.TIME,
                                Colouring.Style.PATTERN,
                                Colouring.Style.COMMENT)
                        .contains(run.style()));
        if (noName || offset > text.length()) {
            return Optional.empty();
        }
        return NAME.matcher(text)
                .region(text.lastIndexOf('\n', offset - 1) + 1, text.length())
                .results()
                .takeWhile(name -> name.start() <= offset)
                .filter(name -> offset < name.end())
                .findFirst()
                .map(name -> new Region(name.start(), name.end() - name.start()));
    }
}
