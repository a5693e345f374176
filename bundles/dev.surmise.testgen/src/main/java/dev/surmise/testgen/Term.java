package dev.surmise.testgen;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A part of a rule of a {@link Grammar}. It is one record for all kinds, so that it can be sent as plain JSON.
 *
 * @param text the text, the pattern or the rule's name, and else empty
 */
public record Term(Kind kind, String text, List<Term> parts) {
    public Term {
        parts = List.copyOf(parts);
    }

    /** What a term derives. */
    public enum Kind {
        TEXT,
        /** A string that a regex matches. */
        PATTERN,
        RULE,
        /** The text that a rule has last derived in the rule at hand, as the name in an XML end tag. */
        ECHO,
        SEQUENCE,
        CHOICE,
        OPTIONAL,
        ZERO_OR_MORE,
        ONE_OR_MORE,
        /** An alternative that most inputs do without altogether. */
        RARE
    }

    public static Term text(String text) {
        return new Term(Kind.TEXT, text, List.of());
    }

    public static Term pattern(String regex) {
        return new Term(Kind.PATTERN, regex, List.of());
    }

    public static Term rule(String name) {
        return new Term(Kind.RULE, name, List.of());
    }

    public static Term echo(String rule) {
        return new Term(Kind.ECHO, rule, List.of());
    }

    public static Term sequence(Term... parts) {
        return parts.length == 1 ? parts[0] : new Term(Kind.SEQUENCE, "", List.of(parts));
    }

    /** All alternatives are equally likely, so one that is listed twice comes twice as often. */
    public static Term choice(Term... alternatives) {
        return alternatives.length == 1 ? alternatives[0] : new Term(Kind.CHOICE, "", List.of(alternatives));
    }

    /** A choice among texts. */
    public static Term oneOf(String... texts) {
        return choice(Stream.of(texts).map(Term::text).toArray(Term[]::new));
    }

    public Term optional() {
        return new Term(Kind.OPTIONAL, "", List.of(this));
    }

    public Term zeroOrMore() {
        return new Term(Kind.ZERO_OR_MORE, "", List.of(this));
    }

    public Term oneOrMore() {
        return new Term(Kind.ONE_OR_MORE, "", List.of(this));
    }

    public Term rare() {
        return new Term(Kind.RARE, "", List.of(this));
    }

    /** This term and all inside it. */
    public Stream<Term> all() {
        return Stream.concat(Stream.of(this), parts.stream().flatMap(Term::all));
    }

    /** The size of its smallest derivation, given {@link Grammar#sizes}. An unknown rule counts as a text. */
    public long size(Map<String, Long> rules) {
        long inner = switch (kind) {
            case TEXT, PATTERN, ECHO, OPTIONAL, ZERO_OR_MORE -> 0;
            case RULE -> rules.getOrDefault(text, 0L);
            case CHOICE -> parts.stream().mapToLong(it -> it.size(rules)).min().orElse(Grammar.ENDLESS);
            case SEQUENCE, ONE_OR_MORE, RARE ->
                parts.stream().mapToLong(it -> it.size(rules)).reduce(0, Term::plus);
        };
        return plus(inner, 1);
    }

    private static long plus(long one, long other) {
        return Math.max(one, other) == Grammar.ENDLESS ? Grammar.ENDLESS : Math.min(one + other, Grammar.LARGEST + 1);
    }
}
