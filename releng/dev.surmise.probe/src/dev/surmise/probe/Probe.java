package dev.surmise.probe;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.PlatformUI;
import org.osgi.framework.Bundle;

/** Tries an installed Surmise, and ends Eclipse. The property "surmise.bundles" names the feature's bundles. */
public final class Probe implements IStartup {
    private final List<String> bundles =
            List.of(System.getProperty("surmise.bundles").strip().split("\\s+"));
    private final List<IStatus> errors = new CopyOnWriteArrayList<>();

    @Override
    public void earlyStartup() {
        Platform.addLogListener((status, bundle) -> {
            if (status.matches(IStatus.ERROR)) {
                errors.add(status);
            }
        });
        FutureTask<Path> steps = new FutureTask<>(this::run);
        new Thread(steps, "Probe").start();
        new Thread(() -> end(steps), "Probe's time limit").start();
    }

    private Path run() throws Exception {
        // Surmise's own start-up code runs in this job.
        Job.getJobManager().join("earlyStartup", null);
        JavaWork.editAClass();
        List<String> active = bundles.stream()
                .filter(name -> bundle(name).getState() == Bundle.ACTIVE)
                .toList();
        Ui.require(active.isEmpty(), "Active before their first use: " + active);
        System.out.println("No bundle of Surmise is active after work on a Java class.");

        SurmiseWork.readTheHelp();
        SurmiseWork.learnAnExample();
        System.out.println("The help is there, and the example project builds and is learned.");

        for (String name : bundles) {
            // If the bundle does not resolve, this throws and names what it lacks.
            bundle(name).start(Bundle.START_TRANSIENT);
        }
        Ui.require(errors.isEmpty(), "Errors in the log: " + errors);
        System.out.println("All " + bundles.size() + " bundles start, on Eclipse "
                + bundle("org.eclipse.platform").getVersion() + " and Java " + Runtime.version() + ".");
        return Files.createFile(Path.of(System.getProperty("surmise.passed")));
    }

    private static Bundle bundle(String name) {
        Bundle bundle = Platform.getBundle(name);
        Ui.require(bundle != null, name + " is not installed, or does not resolve.");
        return bundle;
    }

    private static void end(FutureTask<Path> steps) {
        try {
            steps.get(3, TimeUnit.MINUTES);
            PlatformUI.getWorkbench().getDisplay().asyncExec(PlatformUI.getWorkbench()::close);
        } catch (Exception e) {
            e.printStackTrace();
            // A dialog may be open, which would keep the workbench from closing.
            Runtime.getRuntime().halt(1);
        }
    }
}
