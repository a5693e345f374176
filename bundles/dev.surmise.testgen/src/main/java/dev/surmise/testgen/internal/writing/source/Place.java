package dev.surmise.testgen.internal.writing.source;

import dev.surmise.testgen.internal.subject.Subject;
import dev.surmise.testgen.internal.values.Access;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Where the tests of a class stand, and what they can name from there. */
public record Place(Subject subject, Access access) {
    /** The paths below a source folder that the files with some suffixes may get, wherever they come to stand. */
    public static List<String> paths(String className, List<String> suffixes) {
        String own = className.substring(0, Math.max(0, className.lastIndexOf('.')));
        return Stream.of(own, elsewhere(own))
                .flatMap(home -> suffixes.stream().map(suffix -> path(home, stem(className) + suffix)))
                .toList();
    }

    private static String path(String packageName, String simpleName) {
        return (packageName.isEmpty() ? "" : packageName.replace('.', '/') + "/") + simpleName + ".java";
    }

    /** Only the JDK may have a package below {@code java}. */
    private static String elsewhere(String own) {
        return own.isEmpty() ? "generated" : own.startsWith("java.") ? "generated." + own : own + ".generated";
    }

    /** That of a class which stands here. */
    public String path(String simpleName) {
        return path(packageName(), simpleName);
    }

    /** That of the class under test, unless it is sealed or signed. */
    public String packageName() {
        String own = subject.type().getPackageName();
        return access.isInPackage() ? own : elsewhere(own);
    }

    /** That of the class under test, after those that it is nested in. */
    public String stem() {
        return stem(subject.type().getName());
    }

    private static String stem(String name) {
        return name.substring(name.lastIndexOf('.') + 1).replace("$", "");
    }

    /** The nearest superclass that can be named. */
    public Class<?> visible(Class<?> type) {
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
