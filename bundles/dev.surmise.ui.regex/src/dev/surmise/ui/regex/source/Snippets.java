package dev.surmise.ui.regex.source;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.dom.AST;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ASTParser;
import org.eclipse.jdt.core.dom.MethodInvocation;

/** Reads bits of Java that stand in no file. */
public final class Snippets {
    private Snippets() {}

    /** The values of string literals with commas between them; empty if the code is anything else. */
    public static Optional<List<String>> strings(String code) {
        if (!(parse("of(" + code + ")") instanceof MethodInvocation call) || call.getExpression() != null) {
            return Optional.empty();
        }
        List<String> values = Syntax.expressions(call.arguments())
                .flatMap(argument -> Literal.valueOf(argument).stream())
                .toList();
        return values.size() == call.arguments().size() ? Optional.of(values) : Optional.empty();
    }

    static ASTNode parse(String expression) {
        Map<String, String> options = new HashMap<>();
        JavaCore.setComplianceOptions(JavaCore.VERSION_17, options);
        ASTParser parser = ASTParser.newParser(AST.getJLSLatest());
        parser.setKind(ASTParser.K_EXPRESSION);
        parser.setCompilerOptions(options);
        parser.setSource(expression.toCharArray());
        return parser.createAST(null);
    }
}
