package dev.surmise.ui.tests.lifecycle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.change.ResultFile;
import dev.surmise.ui.tests.Workbench;
import java.nio.file.Files;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.junit.jupiter.api.Test;

/** A state machine and a network are both written in this way. */
class ResultFileTest extends Workbench {
    @Test
    void goesBesideAFileThatWasSavedOrTypedInDuringTheRun() throws Exception {
        IFile file = file("Door.surmise", "// old");
        ResultFile agreed = ResultFile.of(file);
        assertEquals(file, agreed.write("// first"));
        assertEquals("Door2.surmise", agreed.write("// second").getName());

        agreed = ResultFile.of(file);
        SpecEditors.document(open(file)).set("// unsaved");
        assertEquals("Door3.surmise", agreed.write("// third").getName());
        assertEquals("// first", file.readString());
    }

    @Test
    void goesBesideAFileThatAnotherProgramHasMade() throws Exception {
        IFile file = project.getFile("Door.network");
        ResultFile agreed = ResultFile.of(file);
        Files.writeString(file.getLocation().toPath(), "theirs");
        assertEquals("Door2.network", agreed.write("ours").getName());
        assertEquals("theirs", file.readString());
    }

    @Test
    void neitherOpensNorRecreatesAProject() throws Exception {
        ResultFile agreed = ResultFile.of(project.getFile("specs/Door.surmise"));
        project.close(null);
        assertThrows(CoreException.class, () -> agreed.write(""));
        assertFalse(project.isOpen());
        project.delete(true, true, null);
        assertThrows(CoreException.class, () -> agreed.write(""));
        assertFalse(project.exists());
    }
}
