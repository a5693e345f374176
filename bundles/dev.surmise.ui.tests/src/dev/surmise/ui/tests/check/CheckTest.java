package dev.surmise.ui.tests.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.tests.Workbench;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.junit.JUnitCore;
import org.eclipse.jdt.junit.TestRunListener;
import org.eclipse.jdt.junit.model.ITestCaseElement;
import org.eclipse.jdt.junit.model.ITestElement;
import org.eclipse.jdt.junit.model.ITestRunSession;
import org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants;
import org.eclipse.jface.text.IDocument;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.TextConsole;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CheckTest extends Workbench {
    private static final String ADAPTER = """
            public class Token {
                private long validUntil;

                @dev.surmise.api.Input
                public void renew() {
                    while (new java.io.File("hold").exists()) {}
                    validUntil = System.currentTimeMillis() + 30_000;
                }

                @dev.surmise.api.Input
                public String use() {
                    return System.currentTimeMillis() < validUntil ? "valid" : "expired";
                }
            }
            """;
    private static final String SPEC = """
            automaton Token {
              system Token
              inputs renew, use
              outputs valid, expired
              clocks c

              initial location Start {
                renew? reset c -> Fresh
                use? / expired! -> Start
              }
              location Fresh {
                renew? -> Fresh
                use? / valid! when c < 30s -> Fresh
                use? / expired! when c >= 30s -> Fresh
              }
            }
            """;
    private static final String AT_FAULT = "renew? -> Fresh";

    private IFile spec;

    @BeforeEach
    void addTheSystem() throws CoreException {
        addApi();
        file("src/Token.java", ADAPTER);
        spec = file("Token.surmise", SPEC);
    }

    @Test
    void marksTheEdgeAtFaultPastesItsTestAndUnmarksItOnceItPasses() throws CoreException, CommandException {
        ITextEditor editor = open(spec);
        IDocument text = SpecEditors.document(editor);

        check(Map.of("automaton", "Token"), "differs from the spec in 1 place");
        IMarker marker = markers().get(0);
        assertEquals(1, markers().size());
        assertEquals(
                AT_FAULT,
                SPEC.substring(marker.getAttribute(IMarker.CHAR_START, 0), marker.getAttribute(IMarker.CHAR_END, 0)));

        IMarkerResolution paste = IDE.getMarkerHelpRegistry().getResolutions(marker)[0];
        paste.run(marker);
        String pasted = text.get();
        assertTrue(pasted.matches("(?s).*  }\n\n  scenario \"Fresh: renew\\? -> Fresh\" \\{.*}\n}\n"), pasted);
        paste.run(marker);
        assertEquals(pasted, text.get());

        check(Map.of(), "differs from the spec in 2 places");
        assertEquals(2, markers().size());

        text.set(SPEC.replace(AT_FAULT, "renew? reset c -> Fresh"));
        check(Map.of(), "the system agrees with");
        assertEquals(List.of(), markers());
    }

    @Test
    void aCancelledCheckLeavesTheMarkersAndNoProcess() throws CoreException, CommandException {
        Set<ProcessHandle> before = ProcessHandle.current().descendants().collect(Collectors.toSet());
        open(spec);
        check(Map.of(), "differs");
        List<IMarker> marked = markers();

        file("hold", "");
        run("dev.surmise.ui.check", Map.of());
        await("the system", () -> !ProcessHandle.current().descendants().allMatch(before::contains));
        Job.getJobManager().cancel("dev.surmise.ui.check.launch");

        await("the end", () -> Job.getJobManager().find("dev.surmise.ui.check.launch").length == 0);
        await("the child to go", () -> ProcessHandle.current().descendants().allMatch(before::contains));
        assertEquals(marked, markers());
    }

    @Test
    void aSpecWithAMistakeIsRefusedWithItsLine() throws CoreException, CommandException {
        open(file("Token.surmise", SPEC.replace("-> Start", "-> Stark")));
        check(Map.of(), "Token.surmise, line 9");
        assertTrue(refusal().startsWith("Cannot Check: Token.surmise, line 9"));
    }

    @Test
    void theLibraryRunsASpecInTheJUnitView() throws CoreException {
        IJavaProject java = JavaCore.create(project);
        Stream<IClasspathEntry> junit = Stream.of(
                        "junit-jupiter-api",
                        "junit-jupiter-engine",
                        "junit-platform-commons",
                        "junit-platform-engine",
                        "junit-platform-launcher",
                        "org.opentest4j",
                        "org.apiguardian.api")
                .map(name -> FileLocator.getBundleFileLocation(Platform.getBundle(name))
                        .orElseThrow())
                .map(jar -> JavaCore.newLibraryEntry(IPath.fromFile(jar), null, null));
        IClasspathEntry library = JavaCore.newContainerEntry(IPath.forPosix("dev.surmise.JUNIT"));
        java.setRawClasspath(
                Stream.of(Stream.of(java.getRawClasspath()), junit, Stream.of(library))
                        .flatMap(it -> it)
                        .toArray(IClasspathEntry[]::new),
                null);
        file("src/TokenTest.java", """
                class TokenTest {
                    @org.junit.jupiter.api.TestFactory
                    Object followsItsSpec() {
                        return dev.surmise.junit.Surmise.check("Token.surmise");
                    }
                }
                """);
        project.build(IncrementalProjectBuilder.FULL_BUILD, null);

        List<ITestCaseElement> tests = runInJUnitView("TokenTest");

        List<String> failures = tests.stream()
                .filter(test -> test.getTestResult(false) != ITestElement.Result.OK && test.getFailureTrace() != null)
                .map(test -> test.getFailureTrace().getTrace())
                .filter(trace -> !trace.contains("TestAbortedException"))
                .toList();
        assertEquals(7, tests.size(), failures.toString());
        assertEquals(1, failures.size(), failures.toString());
        assertTrue(failures.get(0).contains("Token.surmise:12:5"), failures.get(0));
    }

    private List<ITestCaseElement> runInJUnitView(String testClass) throws CoreException {
        List<ITestCaseElement> tests = new CopyOnWriteArrayList<>();
        AtomicBoolean finished = new AtomicBoolean();
        TestRunListener listener = new TestRunListener() {
            @Override
            public void testCaseFinished(ITestCaseElement test) {
                tests.add(test);
            }

            @Override
            public void sessionFinished(ITestRunSession session) {
                finished.set(true);
            }
        };
        ILaunchConfigurationWorkingCopy configuration = DebugPlugin.getDefault()
                .getLaunchManager()
                .getLaunchConfigurationType("org.eclipse.jdt.junit.launchconfig")
                .newInstance(null, testClass);
        configuration.setAttribute(IJavaLaunchConfigurationConstants.ATTR_PROJECT_NAME, project.getName());
        configuration.setAttribute(IJavaLaunchConfigurationConstants.ATTR_MAIN_TYPE_NAME, testClass);
        configuration.setAttribute("org.eclipse.jdt.junit.TEST_KIND", "org.eclipse.jdt.junit.loader.junit5");
        JUnitCore.addTestRunListener(listener);
        try {
            ILaunch launch = configuration.launch(ILaunchManager.RUN_MODE, null);
            await("the tests", () -> finished.get() && launch.isTerminated());
        } finally {
            JUnitCore.removeTestRunListener(listener);
        }
        return tests;
    }

    private static void check(Map<String, String> parameters, String reported) throws CommandException {
        consoles().forEach(console -> console.getDocument().set(""));
        run("dev.surmise.ui.check", parameters);
        await(
                reported,
                () -> consoles().anyMatch(console -> console.getDocument().get().contains(reported)));
    }

    private static Stream<TextConsole> consoles() {
        return Stream.of(ConsolePlugin.getDefault().getConsoleManager().getConsoles())
                .filter(console -> console.getName().equals("Surmise Check"))
                .map(TextConsole.class::cast);
    }

    private List<IMarker> markers() throws CoreException {
        return List.of(spec.findMarkers("dev.surmise.ui.check.failure", false, IResource.DEPTH_ZERO));
    }
}
