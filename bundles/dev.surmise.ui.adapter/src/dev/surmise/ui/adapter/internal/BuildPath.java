package dev.surmise.ui.adapter.internal;

import dev.surmise.api.Input;
import dev.surmise.ui.BuildTool;
import dev.surmise.ui.JavaProjects;
import dev.surmise.ui.SourceFolders;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.core.IClasspathAttribute;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IPackageFragmentRoot;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.core.dom.AST;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ASTParser;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.ModuleDeclaration;
import org.eclipse.jdt.core.dom.rewrite.ASTRewrite;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.Version;

/** What the code in a source folder needs, to compile against the API. */
record BuildPath(IPackageFragmentRoot folder) {
    private static final String API = Input.class.getPackageName();

    /** What the user should know before {@link #addApi}, or nothing. */
    String advice() throws JavaModelException {
        List<String> lines = new ArrayList<>();
        if (needsRequires()) {
            lines.add("Finish adds \"requires static " + API + ";\" to module-info.java.");
        }
        BuildTool tool = BuildTool.of(folder.getJavaProject().getProject());
        if (hasApi()) {
            return String.join("\n", lines);
        }
        if (tool == BuildTool.MAVEN) {
            lines.add("""
                    Eclipse gets the Surmise API at once. For Maven, add this to pom.xml:
                    <dependency>
                      <groupId>dev.surmise</groupId><artifactId>%s</artifactId>
                      <version>%s</version><scope>%s</scope>
                    </dependency>""".formatted(API, version(), forTests() ? "test" : "provided"));
        } else if (tool == BuildTool.GRADLE) {
            lines.add("""
                    Eclipse gets the Surmise API at once. For Gradle, add this to the build file:
                    repositories { mavenLocal() }
                    dependencies { %s("dev.surmise:%s:%s") }""".formatted(forTests() ? "testImplementation" : "compileOnly", API, version()));
        }
        return String.join("\n", lines);
    }

    void addApi() throws JavaModelException {
        IJavaProject project = folder.getJavaProject();
        if (!hasApi()) {
            String use = forTests() ? IClasspathAttribute.TEST : IClasspathAttribute.MODULE;
            IClasspathAttribute[] attributes = forTests() || inModule()
                    ? new IClasspathAttribute[] {JavaCore.newClasspathAttribute(use, "true")}
                    : new IClasspathAttribute[0];
            JavaProjects.put(project, JavaCore.newContainerEntry(ApiContainer.PATH, null, attributes, false));
        }
        if (needsRequires()) {
            require(project.getModuleDescription().getCompilationUnit());
        }
    }

    private boolean hasApi() throws JavaModelException {
        return SourceFolders.sees(folder.getJavaProject(), forTests(), Input.class.getName());
    }

    private boolean forTests() throws JavaModelException {
        return folder.getRawClasspathEntry().isTest();
    }

    /** Test code reads the class path, also in a modular project. */
    private boolean inModule() throws JavaModelException {
        return !forTests() && folder.getJavaProject().getOwnModuleDescription() != null;
    }

    private boolean needsRequires() throws JavaModelException {
        return inModule()
                && !List.of(folder.getJavaProject().getModuleDescription().getRequiredModuleNames())
                        .contains(API);
    }

    /** Static, so that the user's program still runs without Surmise. An open editor gets the change, with its undo. */
    private static void require(ICompilationUnit moduleInfo) throws JavaModelException {
        ASTParser parser = ASTParser.newParser(AST.getJLSLatest());
        parser.setSource(moduleInfo);
        ModuleDeclaration module = ((CompilationUnit) parser.createAST(null)).getModule();
        ASTRewrite rewrite = ASTRewrite.create(module.getAST());
        ASTNode requires = rewrite.createStringPlaceholder("requires static " + API + ";", ASTNode.REQUIRES_DIRECTIVE);
        rewrite.getListRewrite(module, ModuleDeclaration.MODULE_DIRECTIVES_PROPERTY)
                .insertFirst(requires, null);
        boolean unsaved = moduleInfo.hasUnsavedChanges();
        moduleInfo.becomeWorkingCopy(null);
        try {
            moduleInfo.applyTextEdit(rewrite.rewriteAST(), null);
            if (!unsaved) {
                moduleInfo.commitWorkingCopy(false, null);
            }
        } finally {
            moduleInfo.discardWorkingCopy();
        }
    }

    /** Maven's name for the bundle's version. Only a snapshot has a qualifier. */
    private static String version() {
        Version version = FrameworkUtil.getBundle(Input.class).getVersion();
        return version.getMajor() + "." + version.getMinor() + "." + version.getMicro()
                + (version.getQualifier().isEmpty() ? "" : "-SNAPSHOT");
    }
}
