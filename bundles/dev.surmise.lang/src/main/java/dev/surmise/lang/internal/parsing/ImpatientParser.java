package dev.surmise.lang.internal.parsing;

import dev.surmise.lang.internal.parser.antlr.SurmiseParser;
import dev.surmise.lang.internal.parser.antlr.internal.InternalSurmiseParser;
import java.util.List;
import org.antlr.runtime.IntStream;
import org.antlr.runtime.RecognitionException;
import org.eclipse.xtext.parser.antlr.XtextTokenStream;

/** For a text that is refused at its first syntax error. Recovering from each of many more would take long. */
public class ImpatientParser extends SurmiseParser {
    /** More than one, since the first error in the tree need not be the first that is met. */
    private static final int MOST_ERRORS = 100;

    @Override
    protected InternalSurmiseParser createParser(XtextTokenStream stream) {
        return new InternalSurmiseParser(stream, getGrammarAccess()) {
            private int errors;

            @Override
            public void reportError(RecognitionException failure) {
                super.reportError(failure);
                count();
            }

            @Override
            public void recover(IntStream input, RecognitionException failure) {
                super.recover(input, failure);
                count();
            }

            private void count() {
                if (++errors == MOST_ERRORS) {
                    // The parser ends in its usual way, as if the text did.
                    List<?> tokens = stream.getTokens();
                    tokens.subList(Math.min(stream.index() + 1, tokens.size()), tokens.size())
                            .clear();
                }
            }
        };
    }
}
