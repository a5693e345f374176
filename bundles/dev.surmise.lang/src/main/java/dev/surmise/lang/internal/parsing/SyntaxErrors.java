package dev.surmise.lang.internal.parsing;

import dev.surmise.lang.internal.Codes;
import java.util.Optional;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.MismatchedTokenException;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.Token;
import org.antlr.runtime.TokenStream;
import org.eclipse.xtext.nodemodel.ICompositeNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.SyntaxErrorMessage;
import org.eclipse.xtext.parser.antlr.SyntaxErrorMessageProvider;
import org.eclipse.xtext.util.ITextRegion;
import org.eclipse.xtext.util.TextRegion;

/** Replaces ANTLR's messages with those of {@link Mistake}, and records the token that each is about. */
public class SyntaxErrors extends SyntaxErrorMessageProvider {
    @Override
    public SyntaxErrorMessage getSyntaxErrorMessage(IParserErrorContext context) {
        RecognitionException failure = context.getRecognitionException();
        if (failure == null) {
            // The lexer accepts everything else, if only as ANY_OTHER.
            return new SyntaxErrorMessage(Mistake.OPEN_COMMENT, Codes.SYNTAX);
        }
        TokenStream tokens = (TokenStream) failure.input;
        // The parser may have looked one token ahead. Then the fault is with the one that it could not place.
        Optional<CommonToken> found = visible(tokens, Math.min(failure.index, tokens.index()), 1);
        int index = found.map(Token::getTokenIndex).orElse(tokens.size());
        Optional<CommonToken> previous = visible(tokens, index - 1, -1);
        Optional<CommonToken> next = visible(tokens, index + 1, 1);
        String expected = failure instanceof MismatchedTokenException mismatch && mismatch.expecting >= 0
                ? context.getTokenNames()[mismatch.expecting]
                : "";
        boolean sameLine = previous.map(Token::getLine).equals(found.map(Token::getLine));
        Mistake mistake = new Mistake(
                construct(context.getCurrentNode(), sameLine),
                text(previous),
                text(found),
                text(next),
                expected.startsWith("'") ? expected : "");
        String[] place = (mistake.blamesNext() ? next : found.or(() -> previous))
                .map(it -> new String[] {
                    String.valueOf(it.getStartIndex()),
                    String.valueOf(it.getText().length())
                })
                .orElse(null);
        return new SyntaxErrorMessage(mistake.explain(), Codes.SYNTAX, place);
    }

    /** The token at fault. Xtext puts the error on the node where it recovered, which can be another. */
    static Optional<ITextRegion> place(SyntaxErrorMessage error) {
        return Optional.ofNullable(error.getIssueData())
                .map(data -> new TextRegion(Integer.parseInt(data[0]), Integer.parseInt(data[1])));
    }

    /** A list or a system line ends for the parser where it stops making sense, but for its author at the line's end. */
    private static Construct construct(INode current, boolean onLineOfPrevious) {
        if (onLineOfPrevious && current instanceof ICompositeNode parent) {
            Construct ended = Construct.around(parent.getLastChild());
            if (ended == Construct.LIST || ended == Construct.SYSTEM || ended == Construct.EXAMPLES) {
                return ended;
            }
        }
        return Construct.around(current);
    }

    private static Optional<CommonToken> visible(TokenStream tokens, int from, int direction) {
        for (int i = from; i >= 0 && i < tokens.size(); i += direction) {
            if (tokens.get(i).getChannel() != Token.HIDDEN_CHANNEL) {
                return Optional.of((CommonToken) tokens.get(i));
            }
        }
        return Optional.empty();
    }

    private static String text(Optional<CommonToken> token) {
        return token.map(Token::getText).orElse("");
    }
}
