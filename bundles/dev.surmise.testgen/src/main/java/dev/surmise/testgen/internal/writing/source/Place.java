package dev.surmise.testgen.internal.writing.source;

import dev.surmise.testgen.internal.subject.Subject;
import dev.surmise.testgen.internal.values.Access;
import java.util.Objects;

/** Where the tests of a class stand, and what they can name from there. */
public record Place(Subject subject, Access access) {
    /** That of the class under test, unless it is sealed or signed. */
    String packageName() {
        String own = subject.type().getPackageName();
        return access.isInPackage() ? own : own.isEmpty() ? "generated" : own + ".generated";
    }

    /** That of the class under test, after those that it is nested in. */
    String stem() {
        String name = subject.type().getName();
        return name.substring(name.lastIndexOf('.') + 1).replace("$", "");
    }

    /** The nearest superclass that can be named. */
    Class<?> visible(Class<?> type) {
        return access.allows(type) ? type : visible(Objects.requireNonNullElse(type.getSuperclass(), Object.class));
    }

    boolean hasClass(String simpleName) {
        return subject.loader()
                        .getResource(
                                (packageName().isEmpty() ? "" : packageName().replace('.', '/') + "/") + simpleName
                                        + ".class")
                != null;
    }
}
