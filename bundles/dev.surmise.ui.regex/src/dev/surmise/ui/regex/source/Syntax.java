package dev.surmise.ui.regex.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ASTVisitor;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.FieldAccess;
import org.eclipse.jdt.core.dom.IMethodBinding;
import org.eclipse.jdt.core.dom.IVariableBinding;
import org.eclipse.jdt.core.dom.MethodInvocation;
import org.eclipse.jdt.core.dom.Modifier;
import org.eclipse.jdt.core.dom.Name;
import org.eclipse.jdt.core.dom.ParenthesizedExpression;
import org.eclipse.jdt.core.dom.QualifiedName;
import org.eclipse.jdt.core.dom.SimpleName;
import org.eclipse.jdt.core.dom.VariableDeclarationFragment;

/** Follows values through the variables of one file. */
final class Syntax {
    private Syntax() {}

    static Stream<Expression> expressions(List<?> nodes) {
        return nodes.stream().map(Expression.class::cast);
    }

    static Expression bare(Expression expression) {
        return expression instanceof ParenthesizedExpression wrapped ? bare(wrapped.getExpression()) : expression;
    }

    /** Such as {@code java.lang.String.split}; empty if the call does not compile. */
    static String method(MethodInvocation call) {
        IMethodBinding binding = call.resolveMethodBinding();
        return binding == null ? "" : binding.getDeclaringClass().getQualifiedName() + "." + binding.getName();
    }

    /** The text of a constant, or of {@link Pattern#quote} on one. */
    static Optional<String> constant(Expression expression) {
        if (expression instanceof MethodInvocation call && method(call).equals("java.util.regex.Pattern.quote")) {
            return constant((Expression) call.arguments().get(0)).map(Pattern::quote);
        }
        return Literal.valueOf(expression)
                .or(() -> Optional.ofNullable(expression.resolveConstantExpressionValue())
                        .map(String::valueOf));
    }

    /** The declaration in this file of the variable that an expression names, if it keeps its first value. */
    static Optional<VariableDeclarationFragment> declaration(Expression expression) {
        Expression name = expression instanceof FieldAccess access ? access.getName() : expression;
        return name instanceof Name named
                        && named.resolveBinding() instanceof IVariableBinding variable
                        && (Modifier.isFinal(variable.getModifiers()) || variable.isEffectivelyFinal())
                        && ((CompilationUnit) name.getRoot()).findDeclaringNode(variable)
                                instanceof VariableDeclarationFragment fragment
                        && fragment.getInitializer() != null
                ? Optional.of(fragment)
                : Optional.empty();
    }

    /** The variable that starts with the expression's value. */
    static Optional<VariableDeclarationFragment> holder(Expression expression) {
        return expression.getLocationInParent() == VariableDeclarationFragment.INITIALIZER_PROPERTY
                ? Optional.of((VariableDeclarationFragment) expression.getParent())
                : Optional.empty();
    }

    /** The expression, and each use of the variable that holds it. */
    static Stream<Expression> occurrences(Expression expression) {
        return Stream.concat(Stream.of(expression), holder(expression).stream().flatMap(held -> uses(held).stream()));
    }

    static List<Expression> uses(VariableDeclarationFragment variable) {
        List<Expression> uses = new ArrayList<>();
        IVariableBinding binding = variable.resolveBinding();
        variable.getRoot().accept(new ASTVisitor() {
            @Override
            public boolean visit(SimpleName name) {
                if (binding != null && !name.isDeclaration() && binding.isEqualTo(name.resolveBinding())) {
                    ASTNode parent = name.getParent();
                    boolean qualified = name.getLocationInParent() == QualifiedName.NAME_PROPERTY
                            || name.getLocationInParent() == FieldAccess.NAME_PROPERTY;
                    uses.add(qualified ? (Expression) parent : name);
                }
                return false;
            }
        });
        return uses;
    }
}
