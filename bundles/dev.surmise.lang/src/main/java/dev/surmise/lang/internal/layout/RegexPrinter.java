package dev.surmise.lang.internal.layout;

import dev.surmise.lang.RegexBlock;
import dev.surmise.lang.internal.Names;
import dev.surmise.lang.internal.Patterns;
import dev.surmise.regex.Example;
import dev.surmise.regex.Expectation;
import dev.surmise.regex.Mode;
import dev.surmise.worker.OracleSource;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Spells a regex block as tokens, and leaves the white space to {@link Layout}. */
public final class RegexPrinter {
    private final List<Token> tokens = new ArrayList<>();

    private RegexPrinter() {}

    public static List<Token> block(RegexBlock block) {
        RegexPrinter out = new RegexPrinter().add("regex", Role.AUTOMATON).words(Names.spell(block.name()));
        block.pattern().ifPresent(pattern -> out.words("=", Patterns.spell(pattern)));
        out.add("{", Role.OPEN);
        block.oracle().ifPresent(out::oracle);
        block.like().ifPresent(like -> out.add("oracle", Role.HEADER).words("like", Patterns.spell(like)));
        if (block.mode() != Mode.MATCHES) {
            out.add("mode", Role.HEADER).words(Patterns.spell(block.mode()));
        }
        String list = "";
        for (Example example : block.examples()) {
            if (example instanceof Example.Verdict verdict) {
                String keyword = verdict.accepted() ? "accepts" : "rejects";
                if (keyword.equals(list)) {
                    out.item(verdict.text());
                } else {
                    out.add(keyword, Role.HEADER).words(Names.quote(verdict.text()));
                }
                list = keyword;
            } else {
                out.expectation(((Example.Call) example).expectation());
                list = "";
            }
        }
        return out.add("}", Role.CLOSE).tokens;
    }

    private void oracle(OracleSource oracle) {
        add("oracle", Role.HEADER);
        if (oracle instanceof OracleSource.Method method) {
            words(Pattern.compile("[^.#]+")
                    .matcher(method.reference())
                    .replaceAll(it -> Matcher.quoteReplacement(Names.spell(it.group()))));
        } else if (oracle instanceof OracleSource.Expression expression) {
            words("java", Names.quote(expression.text()));
        } else if (oracle instanceof OracleSource.Command command) {
            words("command", Names.quote(command.line()));
        } else {
            words("url", Names.quote(((OracleSource.Url) oracle).template()));
        }
    }

    private void expectation(Expectation expectation) {
        String text = Names.quote(expectation.text());
        if (expectation instanceof Expectation.Split split) {
            add("split", Role.HEADER).words(text);
            if (split.limit() != 0) {
                words("limit", String.valueOf(split.limit()));
            }
        } else if (expectation instanceof Expectation.Replacement call) {
            add("replace", Role.HEADER).words(text, "with", Names.quote(call.replacement()));
        } else {
            add("match", Role.HEADER).words(text);
        }
        List<String> results = expectation.expected();
        words("->", results.isEmpty() ? "nothing" : Names.quote(results.get(0)));
        results.stream().skip(1).forEach(this::item);
    }

    private void item(String text) {
        add(",", Role.ATTACHED).add(Names.quote(text), Role.ITEM);
    }

    private RegexPrinter words(String... words) {
        Stream.of(words).forEach(word -> add(word, Role.WORD));
        return this;
    }

    private RegexPrinter add(String text, Role role) {
        tokens.add(Token.of(text, role));
        return this;
    }
}
