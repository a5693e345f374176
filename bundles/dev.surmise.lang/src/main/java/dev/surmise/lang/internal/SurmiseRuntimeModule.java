package dev.surmise.lang.internal;

import com.google.inject.Binder;
import com.google.inject.name.Names;
import dev.surmise.lang.internal.parsing.PatternLexer;
import dev.surmise.lang.internal.parsing.SyntaxErrors;
import dev.surmise.lang.internal.parsing.ValueConverters;
import dev.surmise.lang.internal.scoping.NameLinker;
import dev.surmise.lang.internal.scoping.UnknownNames;
import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.linking.ILinkingDiagnosticMessageProvider;
import org.eclipse.xtext.linking.ILinkingService;
import org.eclipse.xtext.parser.antlr.ISyntaxErrorMessageProvider;
import org.eclipse.xtext.parser.antlr.Lexer;
import org.eclipse.xtext.parser.antlr.LexerBindings;
import org.eclipse.xtext.validation.CompositeEValidator;

/** The services in which the language differs from Xtext's defaults. */
public class SurmiseRuntimeModule extends AbstractSurmiseRuntimeModule {
    @Override
    public Class<? extends IValueConverterService> bindIValueConverterService() {
        return ValueConverters.class;
    }

    @Override
    public Class<? extends ILinkingService> bindILinkingService() {
        return NameLinker.class;
    }

    public Class<? extends ILinkingDiagnosticMessageProvider> bindILinkingDiagnosticMessageProvider() {
        return UnknownNames.class;
    }

    public Class<? extends ISyntaxErrorMessageProvider> bindISyntaxErrorMessageProvider() {
        return SyntaxErrors.class;
    }

    @Override
    public void configureRuntimeLexer(Binder binder) {
        binder.bind(Lexer.class)
                .annotatedWith(Names.named(LexerBindings.RUNTIME))
                .to(PatternLexer.class);
    }

    /** EMF's own checks find nothing in a parsed text, and cost time. */
    public void configureEObjectValidator(Binder binder) {
        binder.bindConstant()
                .annotatedWith(Names.named(CompositeEValidator.USE_EOBJECT_VALIDATOR))
                .to(false);
    }
}
