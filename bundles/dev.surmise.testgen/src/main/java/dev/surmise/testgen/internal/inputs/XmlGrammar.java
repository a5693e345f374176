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

/** Well-formed XML 1.0 that names nothing outside itself. The rare alternatives are the ways of HTML, and mistakes. */
final class XmlGrammar {
    private XmlGrammar() {}

    static Grammar grammar() {
        Term none = text("");
        Term name = rule("name");
        Term element = rule("element");
        Term characters = pattern("[\\w .,:;!?()/+=#@-]+");
        Term value = choice(
                characters,
                characters,
                pattern("-?\\d+(\\.\\d+)?"),
                oneOf("true", "false", "null", " "),
                rule("reference"));
        Term comment =
                sequence(text("<!--"), choice(pattern("[\\w <&]*"), text("a--b").rare()), text("-->"));
        Term instruction = pattern("<\\?(pi|php|xml-stylesheet)( [a-z =]*)?\\?>");
        Term misc = choice(none, none, none, text("\n"), choice(comment, instruction));
        Term start = sequence(text("<"), name, rule("attributes"));
        Term end = choice(
                sequence(text("</"), echo("name"), oneOf(">", ">", ">", " >")),
                none.rare(),
                sequence(text("</"), name, text(">")).rare());
        Term whole = sequence(start, text(">"), rule("content").zeroOrMore(), end);
        return Grammar.of(
                "XML",
                new Rule(
                        "document",
                        sequence(
                                choice(
                                        none,
                                        none,
                                        rule("declaration"),
                                        oneOf("\uFEFF", " ", "text").rare()),
                                misc,
                                choice(none, none, none, rule("doctype")),
                                element,
                                misc,
                                choice(none, element.rare()))),
                new Rule(
                        "declaration",
                        sequence(
                                text("<?xml version=\"1.0\""),
                                        oneOf("", " encoding=\"UTF-8\"", " encoding='ISO-8859-1'"),
                                oneOf("", "", " standalone=\"yes\"", " standalone='no'"), text("?>"))),
                new Rule(
                        "doctype",
                        sequence(
                                choice(text("<!DOCTYPE "), text("<!doctype ").rare()),
                                name,
                                oneOf(
                                        "",
                                        " []",
                                        " [<!ELEMENT a (#PCDATA)>]",
                                        " [<!ENTITY e \"text\">]",
                                        " [<!ATTLIST a id CDATA #IMPLIED>]"),
                                text(">"))),
                new Rule("element", choice(whole, whole, whole, sequence(start, oneOf("/>", " />")))),
                new Rule(
                        "content",
                        choice(
                                element,
                                element,
                                element,
                                value,
                                value,
                                value,
                                rule("cdata"),
                                choice(
                                        comment,
                                        instruction,
                                        oneOf("\n", "\r\n  ", "\t", "\u00e9", "\uD83D\uDE00", " >", "\"")),
                                oneOf("<", "<>", "</>", "<!", "]]>").rare())),
                new Rule(
                        "cdata",
                        sequence(
                                text("<![CDATA["),
                                choice(characters, oneOf("<", "&", "]", "]] ", "\n"))
                                        .zeroOrMore(),
                                choice(text("]]>"), text("]>").rare()))),
                // Names of different lengths or kinds, since no element may have an attribute twice.
                new Rule(
                        "attributes",
                        choice(
                                none,
                                sequence(
                                        attribute(pattern("[A-Za-z_][\\w-]+")).optional(),
                                        attribute(pattern("[a-z]")).optional(),
                                        choice(
                                                none,
                                                none,
                                                oneOf(
                                                        " xmlns=\"urn:a\"",
                                                        " xmlns:x=\"urn:x\"",
                                                        " xml:lang=\"en\"",
                                                        " xml:space=\"preserve\"",
                                                        " x:id=\"1\"",
                                                        " xsi:nil=\"true\""),
                                                oneOf(" a=\"1\" a=\"2\"", " checked", " =", " a=")
                                                        .rare())))),
                new Rule(
                        "value",
                        choice(
                                sequence(text("\""), value.zeroOrMore(), text("\"")),
                                sequence(text("\""), value, text("\"")),
                                sequence(text("'"), value, text("'")),
                                pattern("\\w+").rare(),
                                oneOf("\"<\"", "\"a'").rare())),
                new Rule(
                        "reference",
                        choice(
                                oneOf("&lt;", "&gt;", "&amp;", "&quot;", "&apos;"),
                                pattern("&#([4-9]\\d|x[4-9A-Fa-f][0-9A-Fa-f]|10|x1F600);"),
                                oneOf(
                                                "&",
                                                "&amp",
                                                "&nbsp;",
                                                "&e;",
                                                "&;",
                                                "&#;",
                                                "&#0;",
                                                "&#X41;",
                                                "&#xD800;",
                                                "&#x110000;")
                                        .rare())),
                new Rule(
                        "name",
                        choice(
                                oneOf("a", "b", "item"),
                                pattern("[A-Za-z_][\\w.-]*"),
                                pattern("(x:)?[a-z]+"),
                                oneOf("html", "head", "body", "p", "br", "table", "tr", "td", "li", "script", "A", "1")
                                        .rare())));
    }

    private static Term attribute(Term name) {
        return sequence(oneOf(" ", " ", " ", "\n"), name, oneOf("=", "=", "=", " = "), rule("value"));
    }
}
