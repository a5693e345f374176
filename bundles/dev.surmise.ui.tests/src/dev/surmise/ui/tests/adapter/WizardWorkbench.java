package dev.surmise.ui.tests.adapter;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.lang.Specifications;
import dev.surmise.ui.ProjectLaunch;
import dev.surmise.ui.tests.Workbench;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.SystemSource;
import dev.surmise.worker.SystemUnderTest;
import dev.surmise.worker.Systems;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.IJavaModelMarker;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaCore;

/** Makes adapters, and runs them. */
abstract class WizardWorkbench extends Workbench {
    /** Adds a class to the package {@code shop}. */
    IType add(String name, String source) throws CoreException {
        file("src/shop/" + name + ".java", "package shop;\n" + source);
        return type("shop." + name);
    }

    IType type(String name) throws CoreException {
        return JavaCore.create(project).findType(name);
    }

    String text(String path) throws CoreException {
        return project.getFile(path).readString();
    }

    /** Checks that the project compiles cleanly, and starts the system of the spec that has opened. */
    SystemUnderTest start() throws CoreException, BadInputException, SystemFailure {
        IFile spec = page.getActiveEditor().getEditorInput().getAdapter(IFile.class);
        SystemSource source = Specifications.parse(spec.readString())
                .automata()
                .get(0)
                .system()
                .orElseThrow();
        assertCompiles(IMarker.SEVERITY_WARNING);
        return Systems.start(source, ProjectLaunch.of(spec, source, Cancellation.NEVER));
    }

    /** @param least the mildest problem that counts */
    void assertCompiles(int least) throws CoreException {
        project.build(IncrementalProjectBuilder.FULL_BUILD, null);
        List<String> problems = new ArrayList<>();
        for (IMarker marker :
                project.findMarkers(IJavaModelMarker.JAVA_MODEL_PROBLEM_MARKER, true, IResource.DEPTH_INFINITE)) {
            int severity = marker.getAttribute(IMarker.SEVERITY, 0);
            if (marker.getResource() instanceof IFile file
                    && severity >= (file.getName().contains("Adapter") ? least : IMarker.SEVERITY_ERROR)) {
                String line = file.readString().lines().toList().get(marker.getAttribute(IMarker.LINE_NUMBER, 1) - 1);
                problems.add("\n" + marker.getAttribute(IMarker.MESSAGE) + ": " + line.strip());
            }
        }
        assertEquals(List.of(), problems);
    }

    /** The outputs of a test in which an hour passes after each input. */
    static List<String> outputs(SystemUnderTest system, String... inputs) throws SystemFailure {
        List<String> outputs = new ArrayList<>();
        system.reset();
        for (String input : inputs) {
            system.input(input);
            SystemUnderTest.Reply reply = system.await(Time.of(1, Unit.HOURS));
            for (; reply.output().isPresent(); reply = system.await(Time.of(1, Unit.HOURS))) {
                outputs.add(reply.output().get() + (reply.passed().isZero() ? "" : " after " + reply.passed()));
            }
        }
        return outputs;
    }
}
