package dev.surmise.ui.debug.internal;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.worker.SystemSource;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants;

/** What to replay. Its launch configuration holds all of it, so that Relaunch also works for a counterexample. */
public record Request(IFile spec, SystemSource system, Scenario scenario) {
    private static final String TYPE = "dev.surmise.ui.debug.replay";
    private static final String SPEC = "spec";
    private static final String CLASS = "class";
    private static final String COMMAND = "command";
    private static final String ADDRESS = "address";
    private static final String TOLERANCE = "tolerance";
    private static final String UNIT = "unit";
    private static final String RESOLUTION = "resolution";
    private static final String SCENARIO = "scenario";
    private static final String STEPS = "steps";

    public ILaunchConfiguration configuration(String automatonName) throws CoreException {
        ILaunchManager manager = DebugPlugin.getDefault().getLaunchManager();
        String name = manager.generateLaunchConfigurationName(automatonName + " - " + scenario.name());
        ILaunchConfigurationWorkingCopy copy =
                manager.getLaunchConfigurationType(TYPE).newInstance(null, name);
        copy.setAttribute(DebugPlugin.ATTR_CONSOLE_ENCODING, StandardCharsets.UTF_8.name());
        if (spec.getProject().hasNature(JavaCore.NATURE_ID)) {
            // Source lookup starts from here.
            copy.setAttribute(
                    IJavaLaunchConfigurationConstants.ATTR_PROJECT_NAME,
                    spec.getProject().getName());
        }
        copy.setAttribute(SPEC, spec.getFullPath().toPortableString());
        copy.setAttribute(RESOLUTION, system.resolution().map(Time::toString).orElse(""));
        if (system instanceof SystemSource.Adapter adapter) {
            copy.setAttribute(CLASS, adapter.className());
        } else if (system instanceof SystemSource.Command command) {
            copy.setAttribute(COMMAND, command.line());
        } else if (system instanceof SystemSource.Connection connection) {
            copy.setAttribute(ADDRESS, connection.address());
        }
        if (system instanceof SystemSource.Program program) {
            copy.setAttribute(UNIT, program.unit().name());
            copy.setAttribute(TOLERANCE, program.tolerance().map(Time::toString).orElse(""));
        }
        copy.setAttribute(SCENARIO, scenario.name());
        copy.setAttribute(STEPS, scenario.steps().stream().map(Request::write).toList());
        return copy;
    }

    static Request of(ILaunchConfiguration stored) throws CoreException {
        List<Scenario.Step> steps = stored.getAttribute(STEPS, List.of()).stream()
                .map(Request::read)
                .toList();
        IPath path = IPath.fromPortableString(stored.getAttribute(SPEC, ""));
        return new Request(
                ResourcesPlugin.getWorkspace().getRoot().getFile(path),
                system(stored),
                new Scenario(stored.getAttribute(SCENARIO, ""), steps));
    }

    private static SystemSource system(ILaunchConfiguration stored) throws CoreException {
        Optional<Time> resolution = Time.parse(stored.getAttribute(RESOLUTION, ""));
        if (stored.hasAttribute(CLASS)) {
            return new SystemSource.Adapter(stored.getAttribute(CLASS, ""), resolution);
        }
        Unit unit = Unit.valueOf(stored.getAttribute(UNIT, ""));
        Optional<Time> tolerance = Time.parse(stored.getAttribute(TOLERANCE, ""));
        return stored.hasAttribute(ADDRESS)
                ? new SystemSource.Connection(stored.getAttribute(ADDRESS, ""), unit, resolution, tolerance)
                : new SystemSource.Command(stored.getAttribute(COMMAND, ""), unit, resolution, tolerance);
    }

    private static String write(Scenario.Step step) {
        if (step instanceof Scenario.Input input) {
            return "?" + input.name();
        }
        return step instanceof Scenario.Output output
                ? "!" + output.name()
                : ((Scenario.Wait) step).time().toString();
    }

    private static Scenario.Step read(String text) {
        return switch (text.charAt(0)) {
            case '?' -> new Scenario.Input(text.substring(1));
            case '!' -> new Scenario.Output(text.substring(1));
            default -> new Scenario.Wait(Time.parse(text).orElseThrow());
        };
    }
}
