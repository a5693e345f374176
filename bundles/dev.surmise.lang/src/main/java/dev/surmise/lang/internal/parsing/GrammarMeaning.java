package dev.surmise.lang.internal.parsing;

import dev.surmise.lang.internal.syntax.Alternatives;
import dev.surmise.lang.internal.syntax.GrammarDecl;
import dev.surmise.lang.internal.syntax.TermDecl;
import dev.surmise.testgen.Grammar;
import dev.surmise.testgen.Term;
import java.util.Objects;

/** Turns a grammar block's tree into the engine's values. */
public final class GrammarMeaning {
    private GrammarMeaning() {}

    public static Grammar grammar(GrammarDecl block) {
        return new Grammar(
                block.getName(),
                block.getRules().stream()
                        .map(rule -> new Grammar.Rule(rule.getName(), choice(rule.getBody())))
                        .toList());
    }

    private static Term choice(Alternatives alternatives) {
        return Term.choice(alternatives.getBranches().stream()
                .map(branch -> Term.sequence(
                        branch.getTerms().stream().map(GrammarMeaning::counted).toArray(Term[]::new)))
                .toArray(Term[]::new));
    }

    private static Term counted(TermDecl written) {
        Term term = once(written);
        return switch (Objects.requireNonNullElse(written.getCount(), "")) {
            case "?" -> term.optional();
            case "*" -> term.zeroOrMore();
            case "+" -> term.oneOrMore();
            default -> term;
        };
    }

    private static Term once(TermDecl term) {
        if (term.getGroup() != null) {
            return choice(term.getGroup());
        }
        if (term.getPattern() != null) {
            return Term.pattern(RegexMeaning.pattern(term.getPattern()));
        }
        return term.getRule() != null ? Term.rule(term.getRule()) : Term.text(term.getText());
    }
}
