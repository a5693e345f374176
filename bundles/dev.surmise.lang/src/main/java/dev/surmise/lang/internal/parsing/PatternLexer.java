package dev.surmise.lang.internal.parsing;

import dev.surmise.lang.internal.parser.antlr.internal.InternalSurmiseLexer;
import org.antlr.runtime.CharStream;
import org.antlr.runtime.RecognitionException;

/** Reads a pattern between slashes after {@code =} or {@code like}. No valid pattern starts as a comment does. */
public class PatternLexer extends InternalSurmiseLexer {
    private boolean patternMayFollow;

    @Override
    public void reset() {
        super.reset();
        patternMayFollow = false;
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
            patternMayFollow = text.equals("=") || text.equals("like");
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
