package dev.surmise.lang.internal.parsing;

import com.google.inject.Injector;
import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.core.text.Lines;
import dev.surmise.lang.AutomatonBlock;
import dev.surmise.lang.Specifications;
import dev.surmise.lang.internal.Codes;
import dev.surmise.lang.internal.SurmiseStandaloneSetup;
import dev.surmise.lang.internal.syntax.Document;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.eclipse.emf.common.util.URI;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.SyntaxErrorMessage;
import org.eclipse.xtext.parser.IParser;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.util.ITextRegion;
import org.eclipse.xtext.util.LazyStringInputStream;
import org.eclipse.xtext.validation.CheckMode;
import org.eclipse.xtext.validation.IResourceValidator;
import org.eclipse.xtext.validation.Issue;
import org.jspecify.annotations.Nullable;

/** A text that has no syntax error, and its syntax tree. */
public final class ParsedText {
    private final String text;
    private final XtextResource resource;
    private @Nullable Lines lines;

    /** Starts Xtext when the first text is read. */
    private static final class Language {
        static final Injector INJECTOR = start();

        private static Injector start() {
            // With nowhere to log to, log4j would complain on standard error about Xtext's debug messages.
            if (!Logger.getRootLogger().getAllAppenders().hasMoreElements()) {
                Logger.getLogger("org.eclipse.xtext").setLevel(Level.OFF);
            }
            return new SurmiseStandaloneSetup().createInjectorAndDoEMFRegistration();
        }
    }

    private ParsedText(String text, Class<? extends IParser> parser) {
        this.text = text;
        resource = Language.INJECTOR.getInstance(XtextResource.class);
        resource.setParser(Language.INJECTOR.getInstance(parser));
        resource.setURI(URI.createURI("text.surmise"));
        new XtextResourceSet().getResources().add(resource);
        try {
            resource.load(new LazyStringInputStream(text, "UTF-8"), Map.of(XtextResource.OPTION_ENCODING, "UTF-8"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reports only the first syntax error, because the later ones mostly follow from it. */
    public static ParsedText of(String text) throws BadInputException {
        if (text.length() > Specifications.MAX_LENGTH) {
            throw new BadInputException(
                    Codes.TOO_LARGE,
                    String.format(
                            Locale.ROOT,
                            "A specification may have %,d characters, and this one has %,d.",
                            Specifications.MAX_LENGTH,
                            text.length()));
        }
        ParsedText parsed = new ParsedText(text, ImpatientParser.class);
        for (INode node : parsed.resource.getParseResult().getSyntaxErrors()) {
            SyntaxErrorMessage error = node.getSyntaxErrorMessage();
            ITextRegion place = SyntaxErrors.place(error).orElseGet(node::getTextRegion);
            throw new BadInputException(
                    Codes.SYNTAX, error.getMessage(), parsed.range(place.getOffset(), place.getLength()));
        }
        return parsed;
    }

    /** As much of a tree as the parser can make. */
    public static ParsedText despiteErrors(String text) {
        return new ParsedText(text, IParser.class);
    }

    public Document document() {
        return (Document) resource.getParseResult().getRootASTElement();
    }

    /** Links and validates the text. */
    public List<Problem> errors() {
        return Language.INJECTOR
                .getInstance(IResourceValidator.class)
                .validate(resource, CheckMode.ALL, CancelIndicator.NullImpl)
                .stream()
                .sorted(Comparator.comparing(Issue::getOffset))
                .map(it -> Problem.error(it.getCode(), it.getMessage(), range(it.getOffset(), it.getLength())))
                .toList();
    }

    /** The timed automata of a text without errors. */
    public List<AutomatonBlock> blocks() throws BadInputException {
        List<Problem> errors = errors();
        if (!errors.isEmpty()) {
            throw new BadInputException(errors);
        }
        return document().getAutomata().stream()
                .filter(it -> !MachineMeaning.isMachine(it))
                .map(Meaning::block)
                .toList();
    }

    private Problem.Range range(int offset, int length) {
        if (lines == null) {
            lines = new Lines(text);
        }
        return lines.range(offset, length);
    }
}
