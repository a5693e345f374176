package dev.surmise.lang.internal.validation;

import dev.surmise.lang.internal.Codes;
import dev.surmise.lang.internal.Names;
import dev.surmise.lang.internal.scoping.Kind;
import dev.surmise.lang.internal.syntax.AutomatonDecl;
import dev.surmise.lang.internal.syntax.Declaration;
import dev.surmise.lang.internal.syntax.Document;
import dev.surmise.lang.internal.syntax.SyntaxPackage.Literals;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.xtext.validation.Check;

/** No name is declared twice. */
public class NameChecks extends Checks {
    @Check
    public void blocksDiffer(Document document) {
        requireDistinct("automaton", document.getAutomata());
        requireDistinct("regex", document.getRegexes());
        requireDistinct("grammar", document.getGrammars());
        document.getGrammars().forEach(grammar -> requireDistinct("rule", grammar.getRules()));
    }

    @Check
    public void namesOfOneKindDiffer(AutomatonDecl automaton) {
        for (Kind kind : Kind.values()) {
            requireDistinct(kind.word(), kind.declaredIn(automaton));
        }
    }

    private void requireDistinct(String kind, List<? extends Declaration> declarations) {
        Map<String, Declaration> seen = new HashMap<>();
        for (Declaration declaration : declarations) {
            Declaration first = seen.putIfAbsent(declaration.getName(), declaration);
            if (first != null && declaration.getName() != null) {
                error(
                        "The " + kind + " " + Names.show(declaration.getName()) + " is already declared in line "
                                + lineOf(first) + ".",
                        declaration,
                        Literals.DECLARATION__NAME,
                        Codes.DUPLICATE_NAME);
            }
        }
    }
}
