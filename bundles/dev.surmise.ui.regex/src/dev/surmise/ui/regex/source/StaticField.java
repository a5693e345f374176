package dev.surmise.ui.regex.source;

import java.util.Optional;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.Modifier;
import org.eclipse.jdt.core.dom.VariableDeclarationFragment;

/**
 * A static field of a top-level type, from which a test can read a regex.
 *
 * @param compiled whether it holds a {@code Pattern}, and not a string
 */
public record StaticField(String type, String name, boolean isPrivate, boolean compiled) {
    static Optional<StaticField> holding(Expression value, boolean compiled) {
        return Syntax.holder(value)
                .map(VariableDeclarationFragment::resolveBinding)
                .filter(field -> field.isField()
                        && Modifier.isStatic(field.getModifiers())
                        && field.getDeclaringClass().isTopLevel())
                .map(field -> new StaticField(
                        field.getDeclaringClass().getName(),
                        field.getName(),
                        Modifier.isPrivate(field.getModifiers()),
                        compiled));
    }
}
