package dev.surmise.lang.internal.scanning;

import dev.surmise.lang.editing.Span;
import dev.surmise.lang.internal.parser.antlr.internal.InternalSurmiseLexer;
import dev.surmise.lang.internal.parsing.PatternLexer;
import java.util.ArrayList;
import java.util.List;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;

/**
 * What the grammar's own lexer makes of a text.
 *
 * @param code ends with an empty lexeme
 */
record Lexemes(List<Lexeme> code, List<Span> comments) {
    static Lexemes of(String text) {
        List<Lexeme> code = new ArrayList<>();
        List<Span> comments = new ArrayList<>();
        PatternLexer lexer = new PatternLexer();
        lexer.setCharStream(new ANTLRStringStream(text));
        boolean startsLine = true;
        for (Token token = lexer.nextToken(); token.getType() != Token.EOF; token = lexer.nextToken()) {
            int start = ((CommonToken) token).getStartIndex();
            int type = token.getType();
            String spelling = token.getText();
            if (type == InternalSurmiseLexer.RULE_WS) {
                startsLine |= spelling.contains("\n") || spelling.contains("\r");
            } else if (spelling.startsWith("//") || spelling.startsWith("/*")) {
                comments.add(new Span(start, spelling.length()));
            } else {
                boolean name = type == InternalSurmiseLexer.RULE_ID
                        || type == InternalSurmiseLexer.RULE_STRING
                        || (spelling.charAt(0) >= 'a' && spelling.charAt(0) <= 'z');
                boolean pattern = spelling.length() > 1 && spelling.startsWith("/");
                Use use = type == InternalSurmiseLexer.RULE_TIME ? Use.TIME : pattern ? Use.PATTERN : Use.OTHER;
                code.add(new Lexeme(spelling, start, startsLine, name, use));
                startsLine = false;
            }
        }
        code.add(new Lexeme("", text.length(), startsLine, false, Use.OTHER));
        return new Lexemes(code, comments);
    }
}
