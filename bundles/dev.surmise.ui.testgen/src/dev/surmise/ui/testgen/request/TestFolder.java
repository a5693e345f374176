package dev.surmise.ui.testgen.request;

import dev.surmise.ui.BuildTool;
import dev.surmise.ui.SourceFolders;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.jdt.core.IClasspathAttribute;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IPackageFragmentRoot;
import org.eclipse.jdt.core.JavaConventions;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.junit.JUnitCore;

/** The source folder for the tests, which may have to be made, and what it lacks on the build path. */
public record TestFolder(IJavaProject project, IPath path) {
    private static final IPath USUAL_CODE = IPath.forPosix("src/main/java");
    private static final String JUPITER_VERSION = "5.14.4";
    private static final IClasspathAttribute[] FOR_TESTS = {
        JavaCore.newClasspathAttribute(IClasspathAttribute.TEST, "true")
    };

    /** The project's folder for tests; or a new one; or, where there is no room for one, the first that it has. */
    public static TestFolder proposal(IJavaProject project) throws JavaModelException {
        List<IPackageFragmentRoot> folders = SourceFolders.of(project);
        boolean usual = BuildTool.of(project.getProject()) != BuildTool.NONE
                || project.getProject().exists(USUAL_CODE);
        TestFolder fresh = new TestFolder(project, IPath.forPosix(usual ? "src/test/java" : "test"));
        Optional<IPackageFragmentRoot> found = SourceFolders.forTests(project);
        if (found.isEmpty() && fresh.obstacle().isPresent()) {
            found = folders.stream().findFirst();
        }
        return found.map(it -> new TestFolder(project, it.getResource().getProjectRelativePath()))
                .orElse(fresh);
    }

    public IContainer container() {
        return path.isEmpty() ? project.getProject() : project.getProject().getFolder(path);
    }

    public IPackageFragmentRoot root() {
        return project.getPackageFragmentRoot(container());
    }

    /** Why tests cannot go there. */
    public Optional<String> obstacle() throws JavaModelException {
        if (newEntry().isPresent()) {
            return obstacleToMaking();
        }
        if (!isForTests() && project.getOwnModuleDescription() != null) {
            return Optional.of("In a module, tests need a source folder that contains test sources.");
        }
        return junitEntry().isPresent()
                        && entry(JUnitCore.JUNIT5_CONTAINER_PATH).isPresent()
                ? Optional.of("This folder cannot use the project's JUnit. Choose one that contains test sources.")
                : Optional.empty();
    }

    /** The folder's entry for the build path, unless that has one. JDT wants test classes in a folder of their own. */
    public Optional<IClasspathEntry> newEntry() throws JavaModelException {
        IPath full = project.getPath().append(path);
        String output = BuildTool.of(project.getProject()) == BuildTool.MAVEN ? "target/test-classes" : "bin-test";
        return entry(full)
                        .filter(it -> it.getEntryKind() == IClasspathEntry.CPE_SOURCE)
                        .isPresent()
                ? Optional.empty()
                : Optional.of(JavaCore.newSourceEntry(
                        full, null, null, project.getPath().append(output), FOR_TESTS));
    }

    /** Eclipse's JUnit 5, unless the folder's code can use Jupiter already. */
    public Optional<IClasspathEntry> junitEntry() throws JavaModelException {
        return SourceFolders.sees(project, isForTests(), "org.junit.jupiter.api.Test")
                ? Optional.empty()
                : Optional.of(JavaCore.newContainerEntry(
                        JUnitCore.JUNIT5_CONTAINER_PATH,
                        null,
                        isForTests() ? FOR_TESTS : new IClasspathAttribute[0],
                        false));
    }

    /** What to say if JUnit is missing. */
    public String junitAdvice() {
        return switch (BuildTool.of(project.getProject())) {
            case MAVEN -> """
                    Eclipse gets JUnit 5 with the tests. For Maven, add this to pom.xml:
                    <dependency>
                      <groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId>
                      <version>%s</version><scope>test</scope>
                    </dependency>""".formatted(JUPITER_VERSION);
            case GRADLE -> """
                    Eclipse gets JUnit 5 with the tests. For Gradle, add this to the build file:
                    dependencies {
                      testImplementation("org.junit.jupiter:junit-jupiter:%s")
                      testRuntimeOnly("org.junit.platform:junit-platform-launcher")
                    }
                    tasks.test { useJUnitPlatform() }""".formatted(JUPITER_VERSION);
            case NONE -> "JUnit 5 is put on the build path with the tests.";
        };
    }

    private Optional<String> obstacleToMaking() throws JavaModelException {
        IPath full = project.getPath().append(path);
        if (path.isAbsolute()
                || path.getDevice() != null
                || !project.getPath().isPrefixOf(full)
                || !project.getProject()
                        .getWorkspace()
                        .validatePath(full.toString(), IResource.FOLDER)
                        .isOK()
                || project.getProject().findMember(path) instanceof IFile) {
            return Optional.of("Enter a folder in " + project.getElementName() + ", such as test.");
        }
        IClasspathEntry[] entries = Stream.concat(Stream.of(project.getRawClasspath()), newEntry().stream())
                .toArray(IClasspathEntry[]::new);
        return Optional.of(JavaConventions.validateClasspath(project, entries, project.getOutputLocation()))
                .filter(it -> it.getSeverity() == IStatus.ERROR)
                .map(IStatus::getMessage);
    }

    private boolean isForTests() throws JavaModelException {
        return entry(project.getPath().append(path))
                .map(IClasspathEntry::isTest)
                .orElse(true);
    }

    private Optional<IClasspathEntry> entry(IPath full) throws JavaModelException {
        return Stream.of(project.getRawClasspath())
                .filter(it -> it.getPath().equals(full))
                .findFirst();
    }
}
