package dev.surmise.ui.regex.source;

import dev.surmise.ui.Failures;
import dev.surmise.ui.regex.request.RepairRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.SourceRange;
import org.eclipse.jdt.core.dom.AST;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ASTParser;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.IVariableBinding;
import org.eclipse.jdt.core.dom.InfixExpression;
import org.eclipse.jdt.core.dom.Modifier;
import org.eclipse.jdt.core.dom.NodeFinder;
import org.eclipse.jdt.core.dom.ParenthesizedExpression;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.VariableDeclarationFragment;

/** Finds the regex at a place in a Java file. */
public final class RegexFinder {
    private static final Pattern TELLING_NAME = Pattern.compile("(?i)regex|pattern");

    /** An expression that spells a regex, and its use, if the file shows one. */
    private record Found(Expression regex, Optional<Use> use) {}

    private RegexFinder() {}

    /** Whether the node is in something that is used as a regex, or named like one. */
    public static boolean isInRegex(ASTNode node) {
        return around(node)
                .filter(found -> found.use().isPresent()
                        || Syntax.holder(found.regex())
                                .filter(held -> TELLING_NAME
                                        .matcher(held.getName().getIdentifier())
                                        .find())
                                .isPresent())
                .isPresent();
    }

    /** @throws CoreException with a message for the user, if there is no regex that can be repaired */
    public static RegexSite find(ICompilationUnit unit, int offset) throws CoreException {
        return find(unit, new SourceRange(offset, 0));
    }

    private static RegexSite find(ICompilationUnit unit, SourceRange range) throws CoreException {
        String source = unit.getSource();
        ASTParser parser = ASTParser.newParser(AST.getJLSLatest());
        parser.setSource(unit);
        parser.setResolveBindings(true);
        ASTNode caret = NodeFinder.perform(parser.createAST(null), range);
        Found found = around(caret)
                .or(() -> plainText(caret))
                .orElseThrow(() -> Failures.refusal("Put the caret in a regex: in a call such as Pattern.compile or"
                        + " String.matches, in @Pattern, or in a string literal."));
        Expression regex = Syntax.declaration(Syntax.bare(found.regex()))
                .map(VariableDeclarationFragment::getInitializer)
                .orElse(found.regex());
        List<Piece> pieces = new ArrayList<>();
        collect(regex, source, pieces);
        if (pieces.stream().noneMatch(Piece::editable)) {
            throw Failures.refusal(
                    "The text of " + regex + " is not here. Go to its declaration, and repair it there.");
        }
        Optional<Use> use = found.use();
        Optional<StaticField> field = use.filter(Use::compiles)
                .flatMap(compiling -> StaticField.holding(compiling.user(), true))
                .or(() -> StaticField.holding(regex, false));
        Flags flags = use.isPresent() ? use.get().flags() : Flags.NONE;
        Call call = use.map(Use::call).orElseGet(Call.Match::new);
        return new RegexSite(
                unit,
                source,
                pieces,
                flags,
                use.flatMap(Use::mode),
                call,
                field,
                field.isPresent() ? Optional.empty() : Extraction.of(regex, pieces, source),
                Anchor.of(unit, found.regex()));
    }

    /**
     * The same regex in the file as it is now.
     *
     * @throws CoreException with a message for the user, if it is gone, or has another meaning or use
     */
    public static RegexSite findAgain(RegexSite site) throws CoreException {
        if (site.unit().getSource().equals(site.source())) {
            return site;
        }
        Optional<SourceRange> range =
                site.anchor().isPresent() ? site.anchor().get().find() : Optional.empty();
        if (range.isPresent()) {
            RegexSite now = find(site.unit(), range.get());
            if (now.pattern().equals(site.pattern())
                    && now.mode().equals(site.mode())
                    && now.call().equals(site.call())) {
                return now;
            }
        }
        throw RepairRequest.outdated(site.unit().getElementName());
    }

    /** A literal with its whole concatenation, which may go to any library that takes a regex. */
    private static Optional<Found> plainText(ASTNode caret) {
        if (!(caret instanceof Expression expression && spellsText(Syntax.bare(expression)))) {
            return Optional.empty();
        }
        ASTNode whole = caret;
        while (whole.getParent() instanceof ParenthesizedExpression
                || (whole.getParent() instanceof InfixExpression sum && isConcatenation(sum))) {
            whole = whole.getParent();
        }
        return Optional.of(new Found((Expression) whole, Optional.empty()));
    }

    private static Optional<Found> around(ASTNode start) {
        for (ASTNode node = start; node != null && !(node instanceof Statement); node = node.getParent()) {
            Optional<Use> use = Use.of(node);
            if (use.isPresent()) {
                return Optional.of(new Found(use.get().regex(), use));
            }
            if (node instanceof VariableDeclarationFragment variable && variable.getInitializer() != null) {
                Expression value = variable.getInitializer();
                return value.resolveConstantExpressionValue() instanceof String
                                || Literal.valueOf(value).isPresent()
                        ? Optional.of(new Found(
                                value,
                                Syntax.uses(variable).stream()
                                        .flatMap(name -> Use.taking(name).stream())
                                        .findFirst()))
                        : Use.of(value).map(inner -> new Found(inner.regex(), Optional.of(inner)));
            }
        }
        return Optional.empty();
    }

    private static void collect(Expression operand, String source, List<Piece> pieces) throws CoreException {
        Expression expression = Syntax.bare(operand);
        if (expression instanceof InfixExpression sum && isConcatenation(sum)) {
            for (Expression part : operands(sum)) {
                collect(part, source, pieces);
            }
            return;
        }
        Optional<VariableDeclarationFragment> own =
                Syntax.declaration(expression).filter(RegexFinder::isUnshared);
        if (own.isPresent()) {
            collect(own.get().getInitializer(), source, pieces);
            return;
        }
        int start = expression.getStartPosition();
        String code = source.substring(start, start + expression.getLength());
        String value = Syntax.constant(expression)
                .orElseThrow(() -> Failures.refusal(
                        "The regex depends on " + code + ", which is not a constant, so its text is unknown."));
        pieces.add(new Piece(value, code, start, Literal.valueOf(expression).isPresent()));
    }

    /** A constant that something else may use must stay as it is. */
    private static boolean isUnshared(VariableDeclarationFragment variable) {
        IVariableBinding binding = variable.resolveBinding();
        return (!binding.isField() || Modifier.isPrivate(binding.getModifiers()))
                && isString(variable.getName())
                && Syntax.uses(variable).size() == 1;
    }

    private static boolean isConcatenation(InfixExpression sum) {
        return sum.getOperator() == InfixExpression.Operator.PLUS
                && (isString(sum.getLeftOperand()) || isString(sum.getRightOperand()));
    }

    /** The compiler merges adjacent literals, which leaves them without bindings. */
    private static boolean isString(Expression expression) {
        return spellsText(expression)
                || (expression.resolveTypeBinding() != null
                        && expression.resolveTypeBinding().getQualifiedName().equals("java.lang.String"));
    }

    private static boolean spellsText(Expression expression) {
        return Literal.valueOf(expression).isPresent()
                || (expression instanceof InfixExpression sum && isConcatenation(sum));
    }

    private static List<Expression> operands(InfixExpression sum) {
        return Stream.concat(
                        Stream.of(sum.getLeftOperand(), sum.getRightOperand()),
                        Syntax.expressions(sum.extendedOperands()))
                .toList();
    }
}
