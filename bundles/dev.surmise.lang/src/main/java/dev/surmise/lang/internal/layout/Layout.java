package dev.surmise.lang.internal.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Chooses the white space between tokens, for the printer and the formatter alike. Of the author's white space it keeps
 * single blank lines, line breaks in lists, scenarios and bodies, and the distance to a comment at a line's end.
 */
public final class Layout {
    public static final int WIDTH = 100;
    public static final String INDENT = "  ";
    public static final String CONTINUATION = INDENT + INDENT;

    private final List<Token> tokens;
    private final List<Token> result = new ArrayList<>();
    private final String lineEnding;
    private int depth;
    private int column;
    private Role previous = Role.END;
    private Role section = Role.END;
    private boolean bodyOnOneLine;
    private Columns columns = Columns.NONE;

    private Layout(List<Token> tokens, int depth) {
        this.tokens = new ArrayList<>(tokens);
        this.depth = depth;
        if (tokens.get(tokens.size() - 1).role() != Role.END) {
            this.tokens.add(Token.END);
        }
        lineEnding = Token.lineEnding(tokens);
    }

    /** The same tokens with new white space, ending with a token of the role END. */
    public static List<Token> of(List<Token> tokens) {
        return of(tokens, 0);
    }

    /** The same for tokens that stand inside so many braces. */
    public static List<Token> of(List<Token> tokens, int depth) {
        Layout layout = new Layout(tokens, depth);
        while (layout.result.size() < layout.tokens.size()) {
            layout.place(layout.find(layout.result.size(), role -> role != Role.COMMENT));
        }
        return layout.result;
    }

    /** Places a token and the comments before it. */
    private void place(int index) {
        Role role = tokens.get(index).role();
        boolean closes = role == Role.CLOSE || role == Role.END;
        boolean continues = !closes && !role.startsStatement() && !role.startsStep();
        String indent = INDENT.repeat(depth) + (continues ? CONTINUATION : "");
        int breaks = neededBreaks(index);
        boolean commented = result.size() < index;
        for (Token comment : tokens.subList(result.size(), index)) {
            if (comment.breaks() == 0 && !result.isEmpty()) {
                add(comment, 0, comment.before().isEmpty() ? " " : comment.before());
            } else {
                add(comment, Math.max(breaks, keptBreaks(comment)), indent);
                breaks = 0;
            }
        }
        Token token = tokens.get(index);
        if (closes) {
            depth = Math.max(0, depth - 1);
            breaks = commented ? 1 : breaks;
            indent = INDENT.repeat(depth);
        } else if (commented || !continues || role == Role.ITEM) {
            breaks = Math.max(breaks, keptBreaks(token));
        }
        add(token, breaks, breaks > 0 || result.isEmpty() ? indent : space(role));
        advance(index);
    }

    private int neededBreaks(int index) {
        Role role = tokens.get(index).role();
        if (bodyOnOneLine) {
            return 0;
        }
        if (previous == Role.OPEN || role == Role.CLOSE || role == Role.END) {
            return 1;
        }
        if (role.startsStatement()) {
            return role == Role.AUTOMATON || (role != Role.EDGE && role != section) ? 2 : 1;
        }
        if (role.mayWrap()) {
            int end = find(index + 1, it -> role == Role.STEP ? it == Role.STEP || it == Role.CLOSE : endsItem(it));
            return column + width(index, end) > WIDTH ? 1 : 0;
        }
        return 0;
    }

    private static boolean endsItem(Role role) {
        return role != Role.ATTACHED;
    }

    private int keptBreaks(Token token) {
        boolean firstInBody = !result.isEmpty() && result.get(result.size() - 1).role() == Role.OPEN;
        return Math.min(token.breaks(), firstInBody ? 1 : 2);
    }

    private String space(Role role) {
        return previous == Role.OPEN && role == Role.CLOSE ? "" : columns.pad(role, column - depth * INDENT.length());
    }

    private void advance(int index) {
        Role role = tokens.get(index).role();
        if (role == Role.OPEN) {
            depth++;
            int close = find(index, it -> it == Role.CLOSE);
            bodyOnOneLine = fitsOnOneLine(index, close);
            columns = section == Role.LOCATION ? Columns.fitting(tokens.subList(index + 1, close)) : Columns.NONE;
        } else if (role == Role.CLOSE) {
            bodyOnOneLine = false;
        } else if (role.startsStatement() && role != Role.EDGE) {
            section = role;
        }
        previous = role;
    }

    private boolean fitsOnOneLine(int open, int close) {
        List<Token> body = tokens.subList(open + 1, close + 1);
        if (body.size() == 1) {
            return true;
        }
        return section != Role.AUTOMATON
                && body.stream().noneMatch(token -> token.role() == Role.COMMENT || token.breaks() > 0)
                && body.stream().filter(token -> token.role() == Role.EDGE).count() <= 1
                && column + width(open + 1, close + 1) <= WIDTH;
    }

    private void add(Token token, int breaks, String space) {
        if (result.isEmpty()) {
            result.add(token.after(token.before().startsWith("\uFEFF") ? "\uFEFF" + space : space));
        } else {
            result.add(token.after(lineEnding.repeat(breaks) + space));
        }
        int lastLine = Math.max(token.text().lastIndexOf('\n'), token.text().lastIndexOf('\r')) + 1;
        int start = lastLine > 0 ? 0 : (breaks > 0 ? 0 : column) + space.length();
        column = start + token.text().length() - lastLine;
    }

    private int find(int from, Predicate<Role> wanted) {
        int index = from;
        while (!wanted.test(tokens.get(index).role())) {
            index++;
        }
        return index;
    }

    private int width(int from, int to) {
        return tokens.subList(from, to).stream()
                .filter(token -> token.role() != Role.COMMENT)
                .mapToInt(Token::width)
                .sum();
    }
}
