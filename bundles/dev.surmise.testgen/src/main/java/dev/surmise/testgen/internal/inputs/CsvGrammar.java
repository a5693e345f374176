package dev.surmise.testgen.internal.inputs;

import static dev.surmise.testgen.Term.choice;
import static dev.surmise.testgen.Term.echo;
import static dev.surmise.testgen.Term.oneOf;
import static dev.surmise.testgen.Term.pattern;
import static dev.surmise.testgen.Term.rule;
import static dev.surmise.testgen.Term.sequence;
import static dev.surmise.testgen.Term.text;

import dev.surmise.testgen.Grammar;
import dev.surmise.testgen.Grammar.Rule;
import dev.surmise.testgen.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * CSV as in RFC 4180, with other delimiters and line endings too. A grammar cannot count, so each width is an
 * alternative of its own, as in Berg's thesis. The rare alternatives are ragged rows, comments and stray quotes.
 */
final class CsvGrammar {
    private CsvGrammar() {}

    static Grammar grammar() {
        Term none = text("");
        Term word = pattern("[A-Za-z_][\\w .-]*");
        Term number = rule("number");
        Term quoted = choice(
                word,
                word,
                oneOf("\"\"", ",", ";", "\n", "\r\n", " ", "\t", "\u00e9"),
                oneOf("\\\"", "\\").rare());
        return Grammar.of(
                "CSV",
                new Rule(
                        "file",
                        sequence(
                                choice(
                                        none,
                                        oneOf("\uFEFF", "# comment\n", "sep=,\n", "\n")
                                                .rare()),
                                choice(IntStream.of(1, 2, 2, 3, 3, 4, 7)
                                        .mapToObj(CsvGrammar::table)
                                        .toArray(Term[]::new)))),
                new Rule(
                        "delimiter",
                        choice(
                                text(","),
                                text(","),
                                text(","),
                                oneOf(";", "\t", "|"),
                                oneOf(" ", ", ", ":", "||").rare())),
                new Rule(
                        "newline",
                        choice(
                                text("\n"),
                                text("\n"),
                                text("\r\n"),
                                oneOf("\r", "\n\n").rare())),
                new Rule("name", choice(word, word, word, rule("quoted"), none.rare())),
                new Rule(
                        "field",
                        choice(
                                word,
                                word,
                                number,
                                number,
                                rule("quoted"),
                                none,
                                oneOf("true", "false", "null", "NULL", "NA", "\\N", " a ", "2024-02-29", "12:30:00"),
                                oneOf("a\"b", "\"a\"b", " \"a\" ", "\"a", "'a'", "a\\,b", "\\n", "\\", "#a", "=1+1")
                                        .rare())),
                new Rule("quoted", sequence(text("\""), quoted.zeroOrMore(), text("\""))),
                new Rule(
                        "number",
                        choice(
                                pattern("\\d"),
                                pattern("-?[1-9]\\d*"),
                                pattern("-?\\d\\.\\d+"),
                                pattern("\\d(\\.\\d)?[eE]-?\\d"),
                                oneOf("NaN", "Infinity", "?", "", "1,5", "+1", "007")
                                        .rare())));
    }

    private static Term table(int width) {
        Term newline = echo("newline");
        Term header = sequence(row(rule("name"), rule("delimiter"), width), rule("newline"));
        return choice(Stream.of("field", "field", "number")
                .map(Term::rule)
                .map(cell -> {
                    Term first = sequence(row(cell, rule("delimiter"), width), rule("newline"));
                    Term row = row(cell, echo("delimiter"), width);
                    Term ragged =
                            sequence(cell, sequence(echo("delimiter"), cell).zeroOrMore());
                    Term line = choice(
                            row, ragged.rare(), oneOf("", " ", "# comment").rare());
                    return sequence(
                            choice(header, first), sequence(line, newline).zeroOrMore(), line.optional());
                })
                .toArray(Term[]::new));
    }

    /** The first delimiter of a file is a choice, and all others repeat it. */
    private static Term row(Term cell, Term firstDelimiter, int width) {
        List<Term> parts = new ArrayList<>(List.of(cell));
        for (int i = 1; i < width; i++) {
            parts.add(i == 1 ? firstDelimiter : echo("delimiter"));
            parts.add(cell);
        }
        return sequence(parts.toArray(new Term[0]));
    }
}
