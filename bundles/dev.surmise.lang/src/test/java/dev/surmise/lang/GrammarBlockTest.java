package dev.surmise.lang;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.lang.editing.Edits;
import dev.surmise.lang.editing.Proposal;
import dev.surmise.lang.editing.SpecText;
import dev.surmise.lang.editing.Symbol;
import dev.surmise.testgen.Grammar;
import dev.surmise.testgen.Term;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GrammarBlockTest {
    private static final String LIST =
            "grammar G {\n  list = item? (\",\" item)*\n  item = /a\\/b/+ | grammar\n  grammar = \"\"\n}\n";

    @Test
    void readsEveryKindOfTerm() throws BadInputException {
        Term item = Term.rule("item");
        assertEquals(
                List.of(Grammar.of(
                        "G",
                        new Grammar.Rule(
                                "list",
                                Term.sequence(
                                        item.optional(),
                                        Term.sequence(Term.text(","), item).zeroOrMore())),
                        new Grammar.Rule("item", Term.choice(Term.pattern("a/b").oneOrMore(), Term.rule("grammar"))),
                        new Grammar.Rule("grammar", Term.text("")))),
                Specifications.parse("\uFEFF" + LIST.replace("\n", "\r\n")).grammars());
    }

    @Test
    void putsEachRuleOnALine() throws BadInputException {
        assertEquals(
                LIST,
                Specifications.format("grammar G{list=item ?( \",\"item ) * item=/a\\/b/ +|grammar grammar=\"\"}"));
    }

    @Test
    void refusesWhatCannotBeDerived() {
        Map.of(
                        "",
                        "empty-grammar",
                        "a = b",
                        "unknown-name",
                        "a = \"x\" a",
                        "endless-rule",
                        "a = \"\" /(/",
                        "bad-pattern",
                        "a = \"\" a = \"\"",
                        "duplicate-name",
                        "a = " + "(".repeat(5000),
                        "syntax",
                        "a = " + "\"x\" ".repeat(1001),
                        "too-large")
                .forEach((rules, code) -> assertEquals(
                        List.of(code),
                        SpecText.of("grammar G { " + rules + " }").errors().stream()
                                .map(Problem::code)
                                .toList()));
    }

    @Test
    void outlinesRenamesAndProposesRules() throws BadInputException {
        SpecText text = SpecText.of(LIST);
        int use = LIST.indexOf("item");
        assertEquals(
                List.of("list", "item", "grammar"),
                text.outline().get(0).children().stream().map(Symbol::name).toList());
        assertEquals(LIST.replace("item", "entry"), Edits.apply(LIST, text.rename(use, "entry")));
        assertThrows(BadInputException.class, () -> text.rename(use, "two words"));
        assertEquals(
                List.of("item"),
                text.complete(use + 2).stream().map(Proposal::label).toList());
    }

    @Test
    void createsAMissingRule() {
        String source = "grammar G {\n  a = other\n}\n";
        SpecText text = SpecText.of(source);
        assertEquals(
                "grammar G {\n  a = other\n  other = \"other\"\n}\n",
                Edits.apply(source, text.fixes(text.errors().get(0)).get(0).edits()));
    }
}
