package dev.surmise.testgen.internal.inputs;

import dev.surmise.regex.Mode;
import dev.surmise.regex.Regex;
import dev.surmise.testgen.Grammar;
import dev.surmise.testgen.Term;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Turns the terms of a grammar into productions. */
final class GrammarCompiler {
    private final Map<String, Long> sizes;
    private final Map<String, Production.Rule> rules = new HashMap<>();
    private final Map<String, Token> tokens = new HashMap<>();
    /** The rules that lead to no recursion. */
    private final Set<String> flat = new HashSet<>();

    private GrammarCompiler(Grammar grammar) {
        sizes = grammar.sizes();
        for (int before = -1; before < flat.size(); ) {
            before = flat.size();
            grammar.rules().stream()
                    .filter(rule -> !flat.contains(rule.name()) && isFlat(rule.body()))
                    .map(Grammar.Rule::name)
                    .toList()
                    .forEach(flat::add);
        }
    }

    /**
     * The production of the first rule.
     *
     * @throws IllegalArgumentException for a grammar that the language would have refused
     */
    static Production compile(Grammar grammar) {
        if (grammar.rules().isEmpty()) {
            throw new IllegalArgumentException("It has no rule.");
        }
        GrammarCompiler compiler = new GrammarCompiler(grammar);
        for (Grammar.Rule rule : grammar.rules()) {
            if (rule.body().size(compiler.sizes) > Grammar.LARGEST) {
                throw new IllegalArgumentException("The rule " + rule.name() + " has no text, or only huge ones.");
            }
            Production.Rule production = compiler.rule(rule.name());
            production.body = compiler.compile(rule.body());
            production.recursive = !compiler.flat.contains(rule.name());
        }
        return compiler.rule(grammar.rules().get(0).name());
    }

    private Production compile(Term term) {
        List<Production> parts = term.parts().stream().map(this::compile).toList();
        return switch (term.kind()) {
            case TEXT -> new Production.Text(term.text());
            case PATTERN -> tokens.computeIfAbsent(term.text(), regex -> new Token(new Regex(regex, Mode.MATCHES)));
            case RULE -> rule(term.text());
            case ECHO -> new Production.Echo(rule(term.text()));
            case SEQUENCE -> new Production.Sequence(parts);
            case CHOICE -> choice(term.parts(), parts);
            case OPTIONAL -> new Production.Repeat(parts.get(0), 0, 1, isFlat(term));
            case ZERO_OR_MORE -> new Production.Repeat(parts.get(0), 0, Integer.MAX_VALUE, isFlat(term));
            case ONE_OR_MORE -> new Production.Repeat(parts.get(0), 1, Integer.MAX_VALUE, isFlat(term));
            case RARE -> parts.get(0);
        };
    }

    private Production choice(List<Term> terms, List<Production> productions) {
        Function<Predicate<Term>, List<Production>> those = wanted -> IntStream.range(0, terms.size())
                .filter(i -> wanted.test(terms.get(i)))
                .mapToObj(productions::get)
                .toList();
        Predicate<Term> rare = term -> term.kind() == Term.Kind.RARE;
        Term smallest = Collections.min(terms, Comparator.comparingLong(term -> term.size(sizes)));
        return new Production.Choice(
                those.apply(rare.negate()),
                those.apply(rare),
                those.apply(rare.negate().and(this::isFlat)),
                productions.get(terms.indexOf(smallest)));
    }

    private Production.Rule rule(String name) {
        if (!sizes.containsKey(name)) {
            throw new IllegalArgumentException("There is no rule " + name + ".");
        }
        return rules.computeIfAbsent(name, unused -> new Production.Rule());
    }

    private boolean isFlat(Term term) {
        return term.all().allMatch(part -> part.kind() != Term.Kind.RULE || flat.contains(part.text()));
    }
}
