package dev.surmise.ui.adapter.internal.code;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.jdt.core.JavaConventions;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.dom.ITypeBinding;

/** Hands out Java names that differ from each other. */
final class Names {
    private final Set<String> taken;

    Names(String... reserved) {
        taken = new HashSet<>(List.of(reserved));
    }

    /** What a variable of the type would be called. */
    static String of(ITypeBinding type) {
        if (type.isArray()) {
            return "values";
        }
        String name = type.getErasure().getName();
        if (type.isPrimitive() || Types.takesText(type)) {
            return "value";
        }
        return Pattern.compile("^\\p{Lu}+?(?=\\p{Lu}\\p{Ll}|\\P{Lu}|$)")
                .matcher(name)
                .replaceFirst(start -> start.group().toLowerCase(Locale.ROOT));
    }

    static String capitalized(String name) {
        return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    }

    /** For an inner scope, whose names are free again after it. */
    Names nested() {
        return new Names(taken.toArray(String[]::new));
    }

    boolean isFree(String name) {
        return !taken.contains(name)
                && JavaConventions.validateIdentifier(name, JavaCore.VERSION_17, JavaCore.VERSION_17)
                        .isOK();
    }

    String fresh(String wish) {
        String name = wish;
        for (int number = 2; !isFree(name); number++) {
            name = wish + number;
        }
        taken.add(name);
        return name;
    }
}
