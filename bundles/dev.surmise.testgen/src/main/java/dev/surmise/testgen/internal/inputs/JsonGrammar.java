package dev.surmise.testgen.internal.inputs;

import static dev.surmise.testgen.Term.choice;
import static dev.surmise.testgen.Term.oneOf;
import static dev.surmise.testgen.Term.pattern;
import static dev.surmise.testgen.Term.rule;
import static dev.surmise.testgen.Term.sequence;
import static dev.surmise.testgen.Term.text;

import dev.surmise.testgen.Grammar;
import dev.surmise.testgen.Grammar.Rule;
import dev.surmise.testgen.Term;

/** JSON as in RFC 8259. The rare alternatives are what lenient parsers take as well, and the usual mistakes. */
final class JsonGrammar {
    private JsonGrammar() {}

    static Grammar grammar() {
        Term value = rule("value");
        Term object = rule("object");
        Term array = rule("array");
        Term string = rule("string");
        Term number = rule("number");
        Term space = rule("space");
        Term member = rule("member");
        Term comma = rule("comma");
        Term top = choice(object, object, array, value);
        Term none = text("");
        Term trailing = choice(none, text(",").rare());
        Term word = pattern("[A-Za-z_$][\\w$]*");
        Term characters = pattern("[^\"\\\\\\x00-\\x1F]+");
        Term singleQuoted =
                sequence(text("'"), choice(word, rule("escape"), text("\"")).zeroOrMore(), text("'"));
        return Grammar.of(
                "JSON",
                new Rule(
                        "document",
                        sequence(
                                choice(none, oneOf("\uFEFF", ")]}'\n").rare()),
                                space,
                                top,
                                space,
                                choice(
                                        none,
                                        sequence(oneOf(" ", "\n", ","), value).rare()))),
                new Rule(
                        "value",
                        choice(
                                object,
                                array,
                                string,
                                string,
                                number,
                                number,
                                oneOf("true", "false", "null"),
                                singleQuoted.rare(),
                                word.rare(),
                                oneOf("TRUE", "False", "NULL", "undefined", "tru", "")
                                        .rare())),
                new Rule(
                        "object",
                        sequence(
                                text("{"),
                                space,
                                list(member, comma),
                                trailing,
                                choice(text("}"), oneOf("}", "}", "]", "").rare()))),
                new Rule(
                        "array",
                        sequence(
                                text("["),
                                space,
                                list(value, comma),
                                trailing,
                                choice(text("]"), oneOf("]", "]", "}", "").rare()))),
                new Rule(
                        "member",
                        sequence(
                                choice(
                                        rule("key"),
                                        rule("key"),
                                        string,
                                        word.rare(),
                                        singleQuoted.rare(),
                                        number.rare()),
                                choice(text(":"), oneOf("=", "=>", " ").rare()),
                                space,
                                value)),
                new Rule(
                        "comma",
                        sequence(choice(text(","), oneOf(";", ",,", " ").rare()), space)),
                new Rule("key", sequence(text("\""), word, text("\""))),
                new Rule(
                        "string",
                        sequence(
                                text("\""),
                                choice(characters, characters, rule("escape")).zeroOrMore(),
                                text("\""))),
                new Rule(
                        "escape",
                        choice(
                                pattern("\\\\[\"\\\\/bfnrt]"),
                                pattern("\\\\u[0-9a-cefA-CEF][0-9a-fA-F]{3}"),
                                oneOf(
                                        "\\\"",
                                        "\\\\",
                                        "\\n",
                                        "\\u0000",
                                        "\\u00e9",
                                        "\\u2028",
                                        "\\ud83d\\ude00",
                                        "\u00e9",
                                        "\uD83D\uDE00"),
                                oneOf("\\'", "\\ud83d", "\\x41", "\\q", "\\u12", "\\u00g0", "\\\n", "\n", "\t", "\\0")
                                        .rare())),
                new Rule("number", numbers()),
                new Rule(
                        "space",
                        choice(
                                none,
                                none,
                                none,
                                text(" "),
                                oneOf("", " ", "\n", "\t", "\r\n"),
                                comment().rare())));
    }

    private static Term list(Term item, Term comma) {
        Term items = sequence(item, sequence(comma, item).zeroOrMore());
        return choice(items, items, items, text(""));
    }

    private static Term numbers() {
        Term whole = pattern("-?(0|[1-9]\\d*)");
        return choice(
                pattern("\\d"),
                whole,
                whole,
                pattern("-?(0|[1-9]\\d?)\\.\\d+"),
                pattern("-?(0|[1-9]\\d?)(\\.\\d+)?[eE][+-]?\\d{1,2}"),
                oneOf(
                        "-0",
                        "-0.0",
                        "2147483647",
                        "2147483648",
                        "-2147483648",
                        "-2147483649",
                        "9223372036854775807",
                        "9223372036854775808",
                        "-9223372036854775808",
                        "123456789012345678901234567890",
                        "1e400",
                        "1e-400",
                        "0.12345678901234567890"),
                oneOf("NaN", "Infinity", "-Infinity", "-", "1e", "1e+", "1.2.3").rare(),
                pattern("\\+\\d|0\\d+|-?\\.\\d|\\d\\.|0x[0-9a-fA-F]+|\\d[LfdD]").rare());
    }

    private static Term comment() {
        return choice(
                pattern("/\\*[a-z *\\n]*\\*/"), pattern("(//|#)[a-z ]*\\r?\\n"), oneOf("/", "/*", "\f", "\u00A0"));
    }
}
