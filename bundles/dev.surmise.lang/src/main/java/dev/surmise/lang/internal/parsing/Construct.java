package dev.surmise.lang.internal.parsing;

import dev.surmise.lang.internal.Keywords;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.xtext.RuleCall;
import org.eclipse.xtext.nodemodel.INode;
import org.jspecify.annotations.Nullable;

/** The parts of the language in which a syntax error can lie, and how each is written. */
enum Construct {
    FILE("Document", "A file holds blocks like: automaton Door { ... }, or: regex Number = /\\d+/ { ... }"),
    AUTOMATON(
            "AutomatonDecl",
            "An automaton has a name and, in braces, lines that start with system, inputs, outputs, clocks, initial,"
                    + " accepting, location or scenario."),
    SYSTEM(
            "SystemDecl",
            "Write: system com.acme.Adapter, or: system command \"python3 door.py\" unit s, or: system connect \"localhost:7000\""),
    LIST("NameList", "A list has names with commas between them, like: inputs open, close, \"ring twice\""),
    LOCATION("LocationDecl", "A location looks like: location Open { close? -> Closed }"),
    EDGE("EdgeDecl", "An edge looks like: push? / opened! when c < 5s reset c -> Open"),
    SCENARIO("ScenarioDecl", "A scenario looks like: scenario \"closes\" { push? wait 5s closed! }"),
    REGEX(
            "RegexDecl",
            "A regex looks like: regex Number = /\\d+/ { ... }. Its lines start with oracle, mode, accepts, rejects, match, split or replace."),
    GRAMMAR("GrammarDecl", "A grammar has a name and, in braces, rules like: list = item (\",\" item)*"),
    RULE(
            "RuleDecl",
            "A rule looks like: value = \"null\" | /\\d+/ | \"[\" (value \",\")* \"]\". The empty text is \"\"."),
    PATTERN(
            "PatternLiteral",
            "A pattern stands between slashes, like /\\d+/, or in double quotes. The empty one is \"\"."),
    ORACLE(
            "OracleDecl",
            "Write: oracle com.acme.Versions#isValid, or: oracle java \"...\", command \"...\", url \"...\" or like /.../"),
    MODE("ModeDecl", "The mode is matches, find or lookingAt."),
    EXAMPLES("ExampleList", "Examples are strings with commas between them, like: accepts \"1.2\", \"10.0\""),
    EXPECTATION(
            "ExpectationDecl",
            "Write: match \"a1\" -> \"1\", split \"a,b\" -> \"a\", \"b\", or: replace \"a1\" with \"#\" -> \"a#\"");

    private final String rule;
    private final String advice;

    Construct(String rule, String advice) {
        this.rule = rule;
        this.advice = advice;
    }

    static Construct around(@Nullable INode node) {
        if (node == null) {
            return FILE;
        }
        return Stream.of(values())
                .filter(it -> node.getGrammarElement() instanceof RuleCall call
                        && call.getRule().getName().equals(it.rule))
                .findFirst()
                .orElseGet(() -> around(node.getParent()));
    }

    String advice() {
        return advice;
    }

    /** The words that a typing mistake here may have been meant as. */
    List<String> keywords() {
        return switch (this) {
            case FILE -> List.of("automaton", "regex", "grammar");
            case AUTOMATON, LIST -> Keywords.OF_AUTOMATON;
            case SYSTEM -> List.of("command", "connect", "unit", "resolution", "tolerance");
            case LOCATION -> List.of("initial", "accepting", "location");
            case EDGE -> List.of("when", "and", "reset", "seen");
            case SCENARIO -> List.of("wait");
            case REGEX, EXAMPLES -> Keywords.OF_REGEX;
            case PATTERN, MODE, GRAMMAR, RULE -> List.of();
            case ORACLE -> List.of("java", "command", "url", "like");
            case EXPECTATION -> List.of("limit", "with", "nothing");
        };
    }
}
