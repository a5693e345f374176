package dev.surmise.ui.tests.adapter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.ui.JavaProjects;
import dev.surmise.worker.SystemUnderTest;
import java.nio.file.Files;
import java.util.List;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.IClasspathAttribute;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaCore;
import org.junit.jupiter.api.Test;

class AdapterWizardTest extends WizardWorkbench {
    private static final String BELL = "public class Bell { public String ring() { return \"ding\"; } }";

    @Test
    void opensWithAPromptWhenNoClassIsSelected() throws Exception {
        add("Bell", BELL);
        try (OpenWizard wizard = new OpenWizard(JavaCore.create(project))) {
            assertNull(wizard.page().getErrorMessage());
            assertFalse(wizard.page().isPageComplete());
            wizard.texts().get(0).setText("shop.Bel");
            assertTrue(wizard.page().getErrorMessage().contains("name of a class"));
            wizard.texts().get(0).setText("shop.Bell");
            wizard.finish();
        }
        assertRings();
    }

    @Test
    void takesTheClassWhoseNameIsSelectedInTheEditor() throws Exception {
        add("Bell", BELL);
        String tower = "package shop; public class Tower { public Bell bell; }";
        open(file("src/shop/Tower.java", tower)).selectAndReveal(tower.indexOf("Bell"), 4);
        try (OpenWizard wizard = new OpenWizard()) {
            assertEquals("shop.Bell", wizard.texts().get(0).getText());
            assertEquals("BellAdapter", wizard.texts().get(3).getText());
        }
    }

    @Test
    void overwritesNothingAndAddsTheApiOnce() throws Exception {
        IType bell = add("Bell", BELL);
        OpenWizard.finishFor(bell);
        file("src/shop/Bell2.surmise", "// mine");
        Files.writeString(project.getFile("src/shop/Gong.surmise").getLocation().toPath(), "// not refreshed");
        try (OpenWizard wizard = new OpenWizard(bell)) {
            assertEquals("BellAdapter3", wizard.texts().get(3).getText());
            for (String taken : List.of("BellAdapter", "BellAdapter2", "GongAdapter")) {
                wizard.texts().get(3).setText(taken);
                assertTrue(wizard.page().getErrorMessage().contains("already exists"), taken);
            }
            wizard.texts().get(3).setText("Chime");
            wizard.finish();
        }
        assertEquals(3, JavaCore.create(project).getRawClasspath().length);
        assertRings();
    }

    @Test
    void leavesABuildPathThatHasTheApi() throws Exception {
        addApi();
        file("pom.xml", "<project/>");
        IClasspathEntry[] before = JavaCore.create(project).getRawClasspath();
        try (OpenWizard wizard = new OpenWizard(add("Bell", BELL))) {
            assertEquals("", wizard.texts().get(4).getText());
            wizard.finish();
        }
        assertEquals(List.of(before), List.of(JavaCore.create(project).getRawClasspath()));
    }

    @Test
    void prefersTheTestFolderAndNamesTheMavenDependency() throws Exception {
        addTestFolder();
        file("pom.xml", "<project/>");
        try (OpenWizard wizard = new OpenWizard(add("Bell", BELL).getCompilationUnit())) {
            assertTrue(
                    wizard.texts().get(4).getText().contains("<version>0.1.0-SNAPSHOT</version><scope>test</scope>"));
            wizard.finish();
        }
        assertTrue(project.getFile("checks/shop/Bell.surmise").exists());
        assertRings();
    }

    @Test
    void makesAModuleRequireTheApi() throws Exception {
        file("src/module-info.java", "module shop {\n}\n");
        OpenWizard.finishFor(add("Bell", BELL));
        assertTrue(text("src/module-info.java").contains("requires static dev.surmise.api;"));
        assertRings();
    }

    @Test
    void leavesAModuleAloneForAnAdapterAmongItsTests() throws Exception {
        addTestFolder();
        file("src/module-info.java", "module shop {}");
        OpenWizard.finishFor(add("Bell", BELL));
        assertEquals("module shop {}", text("src/module-info.java"));
        assertRings();
    }

    @Test
    void saysWhatItCannotDo() throws Exception {
        try (OpenWizard wizard = new OpenWizard(add("Port", "interface Port { void open(); }"))) {
            assertTrue(wizard.page().getMessage().contains("TODO"));
            wizard.texts().get(2).setText("elsewhere");
            assertEquals(
                    "Port can be used only in its own package.", wizard.page().getErrorMessage());
            wizard.texts().get(2).setText("shop");
            wizard.tick("");
            assertEquals("Tick at least one method.", wizard.page().getErrorMessage());
            wizard.tick(".*");
            wizard.finish();
        }
        assertCompiles(IMarker.SEVERITY_WARNING);
    }

    private void addTestFolder() throws CoreException {
        project.getFolder("checks").create(true, true, null);
        IClasspathAttribute[] test = {JavaCore.newClasspathAttribute(IClasspathAttribute.TEST, "true")};
        IPath home = project.getFullPath();
        JavaProjects.put(
                JavaCore.create(project),
                JavaCore.newSourceEntry(home.append("checks"), null, null, home.append("bin-test"), test));
    }

    private void assertRings() throws Exception {
        try (SystemUnderTest system = start()) {
            assertEquals(List.of("ding"), outputs(system, "ring"));
        }
    }
}
