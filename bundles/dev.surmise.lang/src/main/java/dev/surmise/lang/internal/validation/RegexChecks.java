package dev.surmise.lang.internal.validation;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.editing.Span;
import dev.surmise.lang.internal.Codes;
import dev.surmise.lang.internal.Names;
import dev.surmise.lang.internal.Patterns;
import dev.surmise.lang.internal.parsing.RegexMeaning;
import dev.surmise.lang.internal.syntax.ExpectationDecl;
import dev.surmise.lang.internal.syntax.ModeDecl;
import dev.surmise.lang.internal.syntax.OracleDecl;
import dev.surmise.lang.internal.syntax.PatternLiteral;
import dev.surmise.lang.internal.syntax.RegexDecl;
import dev.surmise.lang.internal.syntax.SyntaxPackage.Literals;
import dev.surmise.regex.ExampleSet;
import dev.surmise.regex.Mode;
import dev.surmise.regex.Regex;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.validation.Check;

/** A regex block has patterns that compile, one oracle, one mode, and examples that some regex could meet. */
public class RegexChecks extends Checks {
    @Check
    public void patternCompiles(PatternLiteral literal) {
        String pattern = RegexMeaning.pattern(literal);
        try {
            Regex.of(pattern, Mode.MATCHES);
        } catch (BadInputException e) {
            INode node = NodeModelUtils.getNode(literal);
            String spelling = NodeModelUtils.getTokenText(node);
            Optional<PatternSyntaxException> fault =
                    pattern.length() > Regex.MAX_LENGTH ? Optional.empty() : fault(pattern);
            Span place = fault.filter(it -> it.getIndex() >= 0)
                    .map(it -> Patterns.place(spelling, index(it)))
                    .orElse(new Span(0, spelling.length()));
            acceptError(
                    fault.map(it -> "The pattern has an error: " + it.getDescription() + ".")
                            .orElse(e.problems().get(0).message()),
                    literal,
                    node.getOffset() + place.offset(),
                    place.length(),
                    Codes.BAD_PATTERN);
        }
    }

    @Check
    public void oneOracleAndOneMode(RegexDecl block) {
        requireOne("oracle", block.getOracles());
        requireOne("mode", block.getModes());
    }

    @Check
    public void modeIsKnown(ModeDecl mode) {
        if (Patterns.mode(mode.getWord()).isEmpty()) {
            error("The mode is matches, find or lookingAt.", Literals.MODE_DECL__WORD, Codes.UNKNOWN_MODE);
        }
    }

    @Check
    public void oracleCouldRun(OracleDecl oracle) {
        String className = String.join(".", oracle.getSegments());
        if (oracle.getText() != null && oracle.getText().isBlank()) {
            error("The oracle is empty.", Literals.ORACLE_DECL__TEXT, Codes.BAD_ORACLE);
        } else if ("url".equals(oracle.getKind()) && !oracle.getText().contains("{}")) {
            error("The URL needs {} where the string goes.", Literals.ORACLE_DECL__TEXT, Codes.BAD_ORACLE);
        } else if (oracle.getMethod() != null
                && !(SystemChecks.isClassName(className) && SystemChecks.isJavaIdentifier(oracle.getMethod()))) {
            error(
                    Names.show(className + "#" + oracle.getMethod()) + " is not the name of a Java method.",
                    Literals.ORACLE_DECL__SEGMENTS,
                    0,
                    Codes.BAD_ORACLE);
        }
    }

    @Check
    public void limitIsWhole(ExpectationDecl line) {
        if (RegexMeaning.limit(line).isEmpty()) {
            error(
                    "The limit is a whole number of up to nine digits, as for String.split.",
                    Literals.EXPECTATION_DECL__LIMIT,
                    Codes.BAD_LIMIT);
        }
    }

    @Check
    public void examplesAgree(RegexDecl block) {
        ExampleSet examples = new ExampleSet(RegexMeaning.mode(block));
        RegexMeaning.examples(block)
                .forEach((written, example) -> examples.add(example, "line " + lineOf(written))
                        .ifPresent(message -> error(message, written, null, Codes.CONTRADICTORY_EXAMPLE)));
    }

    private void requireOne(String keyword, List<? extends EObject> lines) {
        lines.stream()
                .skip(1)
                .forEach(extra -> error(
                        "A regex has one " + keyword + ", and line " + lineOf(lines.get(0)) + " already names it.",
                        extra,
                        null,
                        Codes.DUPLICATE_LINE));
    }

    private static Optional<PatternSyntaxException> fault(String pattern) {
        try {
            Pattern.compile(pattern);
            return Optional.empty();
        } catch (PatternSyntaxException e) {
            return Optional.of(e);
        }
    }

    /** Java counts code points, and in a text in which it has rewritten each quotation. */
    private static int index(PatternSyntaxException fault) {
        String pattern = fault.getPattern();
        if (!pattern.contains("\\Q")) {
            return pattern.offsetByCodePoints(
                    0, Math.min(fault.getIndex(), pattern.codePointCount(0, pattern.length())));
        }
        // The shortest start with the same fault. One more character keeps its end from being the cause.
        return IntStream.range(0, pattern.length())
                .filter(last -> fault(pattern.substring(0, last + 1) + Character.MAX_VALUE)
                        .filter(it -> it.getIndex() == fault.getIndex()
                                && it.getDescription().equals(fault.getDescription()))
                        .isPresent())
                .findFirst()
                .orElse(pattern.length());
    }
}
