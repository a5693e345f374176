package dev.surmise.testgen.internal.coverage;

import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;

/** The calls on two objects whose operands {@link Texts} is shown. */
final class Observed {
    private static final Set<String> SEARCHES = Set.of(
            "startsWith",
            "endsWith",
            "contains",
            "indexOf",
            "lastIndexOf",
            "compareTo",
            "compareToIgnoreCase",
            "split");
    private static final Set<String> CONTAINERS =
            Set.of("java/util/Map", "java/util/HashMap", "java/util/Set", "java/util/HashSet", "java/util/List");
    private static final Set<String> LOOK_UPS = Set.of("get", "containsKey", "contains");

    private Observed() {}

    /** The name of the method there. */
    static Optional<String> by(int opcode, String owner, String method, String descriptor) {
        if (opcode == Opcodes.INVOKESTATIC) {
            return owner.equals("java/util/Objects") && method.equals("equals")
                    ? Optional.of("equal")
                    : Optional.empty();
        } else if (!descriptor.matches("\\(L[^;]*;\\).*")) {
            return Optional.empty();
        }
        boolean string = owner.equals("java/lang/String");
        if (method.equals("equals") || (string && method.matches("equalsIgnoreCase|contentEquals"))) {
            return descriptor.endsWith("Z") ? Optional.of("equal") : Optional.empty();
        } else if (string && SEARCHES.contains(method)) {
            return Optional.of("part");
        } else if (string
                ? method.equals("matches")
                : owner.equals("java/util/regex/Pattern") && method.equals("matcher")) {
            return Optional.of("match");
        }
        return CONTAINERS.contains(owner) && LOOK_UPS.contains(method) ? Optional.of("lookUp") : Optional.empty();
    }
}
