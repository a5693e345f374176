package dev.surmise.ui.regex.change;

import dev.surmise.ui.SourceFolders;
import dev.surmise.ui.change.NewFileChange;
import dev.surmise.ui.regex.run.Result;
import dev.surmise.ui.regex.source.RegexSite;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.ltk.core.refactoring.Change;

/** Finds a free name and a folder for the test of a repair. */
record RegressionTest(RegexSite site, Result result) {
    Change change() throws JavaModelException {
        String owner = JavaCore.removeJavaLikeExtension(site.unit().getElementName());
        String name = owner + "RegexTest";
        for (int number = 2; isTaken(name); number++) {
            name = owner + "Regex" + number + "Test";
        }
        return new NewFileChange(
                file(name),
                new TestCode(site, result)
                        .text(packageName(), name, owner)
                        .replace("\n", site.unit().findRecommendedLineSeparator()));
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

    /** The project's folder for tests, or else the regex's own. */
    private IJavaElement root() throws JavaModelException {
        return SourceFolders.forTests(site.unit().getJavaProject())
                .map(IJavaElement.class::cast)
                .orElse(site.unit().getAncestor(IJavaElement.PACKAGE_FRAGMENT_ROOT));
    }
}
