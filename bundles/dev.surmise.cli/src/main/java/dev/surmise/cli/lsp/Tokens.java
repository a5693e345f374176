package dev.surmise.cli.lsp;

import dev.surmise.core.text.Lines;
import dev.surmise.lang.editing.Colouring;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.lsp4j.SemanticTokenTypes;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;

/** Colours as the protocol's semantic tokens. */
final class Tokens {
    private Tokens() {}

    static SemanticTokensLegend legend() {
        return new SemanticTokensLegend(
                Stream.of(Colouring.Style.values()).map(Tokens::type).toList(), List.of());
    }

    /** Five numbers for each, counted from the one before. A token cannot span lines, so a comment is cut. */
    static SemanticTokens of(List<Colouring.Run> runs, Lines lines) {
        List<String> types = legend().getTokenTypes();
        List<Integer> data = new ArrayList<>();
        int lastLine = 0;
        int lastColumn = 0;
        for (Colouring.Run run : runs) {
            for (int line = lines.lineOf(run.span().offset());
                    line <= lines.lineOf(run.span().end());
                    line++) {
                int start = Math.max(run.span().offset(), lines.startOf(line));
                int length = Math.min(run.span().end(), lines.endOf(line)) - start;
                if (length > 0) {
                    int column = start - lines.startOf(line);
                    data.addAll(List.of(
                            line - lastLine,
                            line == lastLine ? column - lastColumn : column,
                            length,
                            types.indexOf(type(run.style())),
                            0));
                    lastLine = line;
                    lastColumn = column;
                }
            }
        }
        return new SemanticTokens(data);
    }

    private static String type(Colouring.Style style) {
        return switch (style) {
            case KEYWORD -> SemanticTokenTypes.Keyword;
            case INPUT -> SemanticTokenTypes.Function;
            case OUTPUT -> SemanticTokenTypes.Type;
            case TIME -> SemanticTokenTypes.Number;
            case PATTERN -> SemanticTokenTypes.Regexp;
            case STRING -> SemanticTokenTypes.String;
            case COMMENT -> SemanticTokenTypes.Comment;
        };
    }
}
