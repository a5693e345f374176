package dev.surmise.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.surmise.core.Cancellation;
import dev.surmise.ui.ProjectLaunch;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.SystemSource;
import dev.surmise.worker.SystemUnderTest;
import dev.surmise.worker.Systems;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.CoreException;
import org.junit.jupiter.api.Test;

class ProjectLaunchTest extends Workbench {
    @Test
    void startsAnAdapterOnItsProjectsClassPath() throws CoreException, SystemFailure {
        addApi();
        file("src/Bell.java", "public class Bell { @dev.surmise.api.Input public void ring() {} }");
        project.build(IncrementalProjectBuilder.FULL_BUILD, null);
        SystemSource bell = new SystemSource.Adapter("Bell", Optional.empty());
        try (SystemUnderTest system =
                Systems.start(bell, ProjectLaunch.of(file("Bell.surmise", ""), bell, Cancellation.NEVER))) {
            assertEquals(List.of("ring"), system.inputs());
        }
    }
}
