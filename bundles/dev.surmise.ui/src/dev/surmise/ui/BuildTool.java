package dev.surmise.ui;

import org.eclipse.core.resources.IProject;

/** What builds a project outside Eclipse, and so must hear of a new library. */
public enum BuildTool {
    MAVEN,
    GRADLE,
    NONE;

    public static BuildTool of(IProject project) {
        if (project.getFile("pom.xml").exists()) {
            return MAVEN;
        }
        return project.getFile("build.gradle").exists()
                        || project.getFile("build.gradle.kts").exists()
                ? GRADLE
                : NONE;
    }
}
