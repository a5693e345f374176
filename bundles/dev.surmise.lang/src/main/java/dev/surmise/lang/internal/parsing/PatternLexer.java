package dev.surmise.lang.internal.parsing;

import dev.surmise.lang.internal.parser.antlr.internal.InternalSurmiseLexer;
import org.antlr.runtime.CharStream;
import org.antlr.runtime.RecognitionException;

/** Reads a pattern between slashes after {@code =} or {@code like}, and in a grammar. No valid pattern starts as a comment does. */
public class PatternLexer extends InternalSurmiseLexer {
    /** The parser goes down several calls for each bracket. */
    public static final int DEEPEST = 50;

    private boolean patternMayFollow;
    private boolean inGrammar;
    private int depth;
    private String last = "";
    private String lastButOne = "";

    @Override
    public void reset() {
        super.reset();
        patternMayFollow = false;
        inGrammar = false;
        depth = 0;
        last = "";
        lastButOne = "";
    }

    @Override
    public void mTokens() throws RecognitionException {
        if (patternMayFollow && input.LA(1) == '/' && input.LA(2) != '/' && input.LA(2) != '*') {
            state.type = pattern();
        } else {
            super.mTokens();
            state.type = state.type == RULE_PATTERN ? RULE_ANY_OTHER : state.type;
        }
        if (state.type != RULE_WS && state.type != RULE_SL_COMMENT && state.type != RULE_ML_COMMENT) {
            String text = getText();
            inGrammar = text.equals("{") ? lastButOne.equals("grammar") : inGrammar && !text.equals("}");
            patternMayFollow = inGrammar || text.equals("=") || text.equals("like");
            depth += text.equals("(") ? 1 : text.equals(")") && depth > 0 ? -1 : 0;
            state.type = text.equals("(") && depth > DEEPEST ? RULE_ANY_OTHER : state.type;
            lastButOne = last;
            last = text;
        }
    }

    /** One that is not closed takes the rest of its line, as a token that no rule accepts. */
    private int pattern() {
        input.consume();
        boolean escaped = false;
        for (int c = input.LA(1); c != CharStream.EOF && c != '\n' && c != '\r'; c = input.LA(1)) {
            input.consume();
            if (c == '/' && !escaped) {
                return RULE_PATTERN;
            }
            escaped = c == '\\' && !escaped;
        }
        return RULE_BAD_STRING;
    }
}
