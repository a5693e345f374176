package dev.surmise.ui.regex.change;

import dev.surmise.regex.Strings;
import dev.surmise.ui.regex.run.Result;
import dev.surmise.ui.regex.source.RegexSite;
import dev.surmise.ui.regex.source.StaticField;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IPackageFragmentRoot;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.ltk.core.refactoring.Change;

/** Writes a JUnit Jupiter test of the strings that a repair put right. */
record RegressionTest(RegexSite site, Result result) {
    Change change() throws JavaModelException {
        String owner = JavaCore.removeJavaLikeExtension(site.unit().getElementName());
        String name = owner + "RegexTest";
        for (int number = 2; isTaken(name); number++) {
            name = owner + "Regex" + number + "Test";
        }
        return new NewFileChange(
                file(name), code(name, owner).replace("\n", site.unit().findRecommendedLineSeparator()));
    }

    private boolean isTaken(String name) throws JavaModelException {
        return NewFileChange.isTaken(file(name)) || site.unit().getJavaProject().findType(packageName(), name) != null;
    }

    private String packageName() {
        return site.unit().getParent().getElementName();
    }

    private IFile file(String name) throws JavaModelException {
        return ((IContainer) root().getResource())
                .getFile(IPath.forPosix(packageName().replace('.', '/')).append(name + ".java"));
    }

    /** The project's first folder of test sources, or else the regex's own. */
    private IJavaElement root() throws JavaModelException {
        for (IPackageFragmentRoot root : site.unit().getJavaProject().getPackageFragmentRoots()) {
            if (root.getKind() == IPackageFragmentRoot.K_SOURCE
                    && root.getRawClasspathEntry().isTest()
                    && !root.getElementName().equals("resources")) {
                return root;
            }
        }
        return site.unit().getAncestor(IJavaElement.PACKAGE_FRAGMENT_ROOT);
    }

    private String code(String name, String owner) {
        String call = switch (result.regex().mode()) {
            case MATCHES -> "matches";
            case FIND -> "find";
            case LOOKING_AT -> "lookingAt";
        };
        return """
                %simport static org.junit.jupiter.api.Assertions.assertEquals;

                import java.util.regex.Pattern;
                import org.junit.jupiter.api.Test;

                class %s {
                %s%s    private static void check(boolean accepted, String text) throws Exception {
                        assertEquals(accepted, pattern().matcher(text).%s(), text);
                    }

                    private static Pattern pattern() throws Exception {
                        %s
                    }
                }
                """.formatted(
                packageName().isEmpty() ? "" : "package " + packageName() + ";\n\n",
                name,
                method("acceptsRightStrings", true, result.accepted()),
                method("rejectsWrongStrings", false, result.rejected()),
                call,
                site.field().map(this::read).orElseGet(() -> copy(owner)).replace("\n", "\n        "));
    }

    private static String method(String name, boolean verdict, List<String> strings) {
        return strings.isEmpty()
                ? ""
                : strings.stream()
                        .map(text -> "        check(" + verdict + ", " + Strings.quote(text) + ");\n")
                        .collect(Collectors.joining(
                                "", "    @Test\n    void " + name + "() throws Exception {\n", "    }\n\n"));
    }

    private String read(StaticField field) {
        String opening = "";
        String value = field.type() + "." + field.name();
        if (field.isPrivate()) {
            opening = "java.lang.reflect.Field field = %s.class.getDeclaredField(%s);\nfield.setAccessible(true);\n"
                    .formatted(field.type(), Strings.quote(field.name()));
            value = (field.compiled() ? "(Pattern)" : "(String)") + " field.get(null)";
        }
        String prefix = site.flags().prefix();
        String flags = prefix.isEmpty() ? "" : Strings.quote(prefix) + " + ";
        return opening + "return " + (field.compiled() ? value : "Pattern.compile(" + flags + value + ")") + ";";
    }

    private String copy(String owner) {
        return "// A copy of the regex in " + owner + ". Move that to a constant, and use the constant here.\n"
                + "return Pattern.compile(" + Strings.quote(result.regex().pattern()) + ");";
    }
}
