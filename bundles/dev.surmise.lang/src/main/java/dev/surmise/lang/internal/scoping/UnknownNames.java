package dev.surmise.lang.internal.scoping;

import dev.surmise.lang.internal.Codes;
import dev.surmise.lang.internal.Names;
import dev.surmise.lang.internal.Nearest;
import dev.surmise.lang.internal.syntax.AutomatonDecl;
import jakarta.inject.Inject;
import java.util.Optional;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.diagnostics.DiagnosticMessage;
import org.eclipse.xtext.diagnostics.Severity;
import org.eclipse.xtext.linking.impl.LinkingDiagnosticMessageProvider;
import org.eclipse.xtext.naming.QualifiedName;
import org.jspecify.annotations.Nullable;

/** Says which name is not declared, and what may have been meant. */
public class UnknownNames extends LinkingDiagnosticMessageProvider {
    /** Each search reads all names, so searching for every error of a broken file would take quadratic time. */
    private static final int MOST_SEARCHES = 50;

    /** Xtext compares each new error with all earlier ones. */
    private static final int MOST_REPORTED = 1000;

    private final SurmiseScopeProvider scopes;

    @Inject
    public UnknownNames(SurmiseScopeProvider scopes) {
        this.scopes = scopes;
    }

    @Override
    public @Nullable DiagnosticMessage getUnresolvedProxyMessage(ILinkingDiagnosticContext context) {
        AutomatonDecl automaton = EcoreUtil2.getContainerOfType(context.getContext(), AutomatonDecl.class);
        int reported = automaton.eResource().getErrors().size();
        // Before the first learning, a scenario can use names that the result will declare.
        if (reported >= MOST_REPORTED || automaton.getLocations().isEmpty()) {
            return null;
        }
        Kind kind = Kind.targetOf(context.getReference());
        String name = context.getLinkText();
        // Once there is an error, Xtext asks about each name that it resolves too.
        if (declares(automaton, kind, name)) {
            return null;
        }
        String advice = wrongDirection(automaton, kind, name)
                .or(() -> reported < MOST_SEARCHES ? Nearest.suggest(name, kind.namesIn(automaton)) : Optional.empty())
                .orElse(
                        kind == Kind.LOCATION
                                ? "Add a location of that name."
                                : "Declare it in a line that starts with '" + kind.word() + "s'.");
        return new DiagnosticMessage(
                "There is no " + kind.word() + " " + Names.show(name) + ". " + advice,
                Severity.ERROR,
                Codes.UNKNOWN_NAME);
    }

    private Optional<String> wrongDirection(AutomatonDecl automaton, Kind kind, String name) {
        if (kind == Kind.INPUT && declares(automaton, Kind.OUTPUT, name)) {
            return Optional.of("It is an output, so write ! after it.");
        }
        if (kind == Kind.OUTPUT && declares(automaton, Kind.INPUT, name)) {
            return Optional.of("It is an input, so write ? after it.");
        }
        return Optional.empty();
    }

    private boolean declares(AutomatonDecl automaton, Kind kind, String name) {
        return scopes.scope(automaton, kind).getSingleElement(QualifiedName.create(name)) != null;
    }
}
