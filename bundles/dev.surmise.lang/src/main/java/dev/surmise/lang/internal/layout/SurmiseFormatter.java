package dev.surmise.lang.internal.layout;

import dev.surmise.lang.internal.syntax.Document;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.xtext.formatting2.FormatterRequest;
import org.eclipse.xtext.formatting2.IFormatter2;
import org.eclipse.xtext.formatting2.regionaccess.ITextRegionAccess;
import org.eclipse.xtext.formatting2.regionaccess.ITextReplacement;
import org.eclipse.xtext.parser.IParseResult;
import org.eclipse.xtext.util.ITextRegion;
import org.eclipse.xtext.util.TextRegion;

/** Offers {@link Layout} to Xtext's editor services. It leaves a text with syntax errors alone. */
public class SurmiseFormatter implements IFormatter2 {
    @Override
    public List<ITextReplacement> format(FormatterRequest request) {
        ITextRegionAccess text = request.getTextRegionAccess();
        IParseResult parsed = text.getResource().getParseResult();
        if (parsed.hasSyntaxErrors()) {
            return List.of();
        }
        List<Token> written = SourceTokens.of((Document) parsed.getRootASTElement());
        List<Token> formatted = Layout.of(written);
        List<ITextReplacement> replacements = new ArrayList<>();
        int offset = 0;
        for (int i = 0; i < written.size(); i++) {
            Token token = written.get(i);
            ITextRegion space = new TextRegion(offset, token.before().length());
            boolean selected = request.getRegions().isEmpty()
                    || request.getRegions().stream().anyMatch(region -> region.contains(space));
            if (selected && !token.equals(formatted.get(i))) {
                replacements.add(text.getRewriter()
                        .createReplacement(
                                offset, space.getLength(), formatted.get(i).before()));
            }
            offset += space.getLength() + token.text().length();
        }
        return replacements;
    }
}
