package dev.surmise.examples;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.IClasspathAttribute;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.launching.JavaRuntime;

/** A project in the workspace that links to the examples, so Eclipse's settings and classes stay out of their folder. */
record ExamplesProject(IProject project) {
    /** Marks the libraries that come from Maven, so that those of the user stay. */
    private static final IClasspathAttribute FROM_MAVEN = JavaCore.newClasspathAttribute("surmise.maven", "true");

    void create() throws CoreException {
        project.create(null);
        project.open(null);
        project.setDefaultCharset(StandardCharsets.UTF_8.name(), null);
        IProjectDescription description = project.getDescription();
        description.setNatureIds(new String[] {JavaCore.NATURE_ID});
        project.setDescription(description, null);

        IJavaProject java = JavaCore.create(project);
        Map<String, String> options = java.getOptions(false);
        JavaCore.setComplianceOptions(JavaCore.VERSION_17, options);
        java.setOptions(options);
        IClasspathEntry[] entries = {
            JavaCore.newSourceEntry(project.getFullPath().append("src/main/java")),
            JavaCore.newSourceEntry(project.getFullPath().append("src/test/java")),
            JavaCore.newSourceEntry(project.getFullPath().append("src/test/resources")),
            JavaRuntime.getDefaultJREContainerEntry()
        };
        java.setRawClasspath(entries, project.getFullPath().append("bin"), null);
    }

    /** Follows examples that have come, gone or moved since the last start. */
    void link(Path examples) throws CoreException, IOException {
        for (IResource member : project.members()) {
            Path entry = examples.resolve(member.getName());
            if (member.isLinked() && IPath.fromPath(entry).equals(member.getLocation()) && Files.notExists(entry)) {
                member.delete(IResource.NONE, null);
            }
        }
        try (Stream<Path> entries = Files.list(examples)) {
            for (Path entry : entries.toList()) {
                linkTo(entry);
            }
        }
        project.refreshLocal(IResource.DEPTH_INFINITE, null);
    }

    void useLibraries(String classpath) throws CoreException {
        IJavaProject java = JavaCore.create(project);
        List<IClasspathEntry> entries = new ArrayList<>(List.of(java.getRawClasspath()));
        entries.removeIf(entry -> List.of(entry.getExtraAttributes()).contains(FROM_MAVEN));
        for (String jar : classpath.strip().split(File.pathSeparator)) {
            entries.add(JavaCore.newLibraryEntry(
                    IPath.fromOSString(jar), null, null, null, new IClasspathAttribute[] {FROM_MAVEN}, false));
        }
        java.setRawClasspath(entries.toArray(IClasspathEntry[]::new), null);
    }

    private void linkTo(Path entry) throws CoreException {
        String name = entry.getFileName().toString();
        IPath location = IPath.fromPath(entry);
        IResource known = project.findMember(name);
        boolean keep = known != null && (!known.isLinked() || location.equals(known.getLocation()));
        if (keep || name.startsWith(".") || name.equals("target")) {
            return;
        }
        if (Files.isDirectory(entry)) {
            project.getFolder(name).createLink(location, IResource.REPLACE, null);
        } else {
            project.getFile(name).createLink(location, IResource.REPLACE, null);
        }
    }
}
