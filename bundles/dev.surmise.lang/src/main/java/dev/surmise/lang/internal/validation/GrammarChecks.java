package dev.surmise.lang.internal.validation;

import dev.surmise.lang.internal.Codes;
import dev.surmise.lang.internal.Names;
import dev.surmise.lang.internal.Nearest;
import dev.surmise.lang.internal.parsing.GrammarMeaning;
import dev.surmise.lang.internal.syntax.GrammarDecl;
import dev.surmise.lang.internal.syntax.RuleDecl;
import dev.surmise.lang.internal.syntax.SyntaxPackage.Literals;
import dev.surmise.lang.internal.syntax.TermDecl;
import dev.surmise.testgen.Grammar;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.validation.Check;

/** A grammar has all the rules that it uses, and each of them can end. */
public class GrammarChecks extends Checks {
    private static final int MOST_RULES = 1000;
    private static final int MOST_REPORTED = 100;

    @Check
    public void rulesCanBeUsed(GrammarDecl block) {
        if (block.getRules().isEmpty()) {
            error("A grammar needs a rule, such as: start = \"text\"", Literals.DECLARATION__NAME, Codes.EMPTY_GRAMMAR);
        } else if (block.getRules().size() > MOST_RULES) {
            error("A grammar may have " + MOST_RULES + " rules.", Literals.DECLARATION__NAME, Codes.TOO_LARGE);
        } else {
            requireDeclared(block);
            requireEnding(block);
        }
    }

    private void requireDeclared(GrammarDecl block) {
        Set<String> names =
                block.getRules().stream().map(RuleDecl::getName).collect(Collectors.toCollection(LinkedHashSet::new));
        EcoreUtil2.getAllContentsOfType(block, TermDecl.class).stream()
                .filter(term -> term.getRule() != null && !names.contains(term.getRule()))
                .limit(MOST_REPORTED)
                .forEach(term -> error(
                        "There is no rule " + Names.show(term.getRule()) + ". "
                                + Nearest.suggest(term.getRule(), names)
                                        .orElse("Add one, or put the text in double quotes."),
                        term,
                        Literals.TERM_DECL__RULE,
                        Codes.UNKNOWN_NAME));
    }

    private void requireEnding(GrammarDecl block) {
        Map<String, Long> sizes = GrammarMeaning.grammar(block).sizes();
        for (RuleDecl rule : block.getRules()) {
            long size = sizes.getOrDefault(rule.getName(), 0L);
            String name = Names.show(rule.getName());
            if (size == Grammar.ENDLESS) {
                error(
                        "The rule " + name
                                + " never ends: each of its alternatives needs itself, or another rule that never ends.",
                        rule,
                        Literals.DECLARATION__NAME,
                        Codes.ENDLESS_RULE);
            } else if (size > Grammar.LARGEST) {
                error(
                        "The smallest text of the rule " + name + " takes over " + Grammar.LARGEST + " terms.",
                        rule,
                        Literals.DECLARATION__NAME,
                        Codes.TOO_LARGE);
            }
        }
    }
}
