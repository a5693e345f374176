package dev.surmise.lang.editing;

import dev.surmise.lang.internal.scanning.Lexeme;
import dev.surmise.lang.internal.scanning.Scan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Colours a text in linear time, without starting Xtext, so a user interface's thread can call it. */
public final class Colouring {
    /** How a run looks. */
    public enum Style {
        KEYWORD,
        INPUT,
        OUTPUT,
        TIME,
        STRING,
        COMMENT,
        PATTERN
    }

    /** A stretch in one style. */
    public record Run(Span span, Style style) {}

    private Colouring() {}

    /** In the order of the text, without overlaps. Plain text has no run. */
    public static List<Run> of(String text) {
        Scan scan = Scan.of(text);
        List<Run> runs = new ArrayList<>();
        for (Lexeme lexeme : scan.code()) {
            Style style = style(lexeme);
            if (style == null) {
                continue;
            }
            Run last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
            if (last != null && last.style() == style && last.span().end() == lexeme.start()) {
                runs.set(runs.size() - 1, new Run(Span.between(last.span().offset(), lexeme.end()), style));
            } else {
                runs.add(new Run(lexeme.span(), style));
            }
        }
        scan.comments().forEach(comment -> runs.add(new Run(comment, Style.COMMENT)));
        runs.sort(Comparator.comparingInt(run -> run.span().offset()));
        return runs;
    }

    private static @Nullable Style style(Lexeme lexeme) {
        return switch (lexeme.use()) {
            case KEYWORD -> Style.KEYWORD;
            case INPUT, INPUT_MARK -> Style.INPUT;
            case OUTPUT, OUTPUT_MARK -> Style.OUTPUT;
            case TIME, UNIT -> Style.TIME;
            case PATTERN -> Style.PATTERN;
            default -> lexeme.text().startsWith("\"") ? Style.STRING : null;
        };
    }
}
