package dev.surmise.probe;

import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;

/** Works the workbench from the probe's thread. */
final class Ui {
    private Ui() {}

    static <T> T call(Callable<T> action) throws Exception {
        return PlatformUI.getWorkbench().getDisplay().syncCall(action::call);
    }

    static IWorkbenchPage page() {
        return PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
    }

    static void await(String what, Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
        while (!call(condition)) {
            require(System.nanoTime() < deadline, "Timed out waiting for " + what);
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
        }
    }

    static Stream<Control> within(Control control) {
        return control instanceof Composite parent
                ? Stream.concat(
                        Stream.of(control), Stream.of(parent.getChildren()).flatMap(Ui::within))
                : Stream.of(control);
    }

    static void require(boolean condition, String failure) {
        if (!condition) {
            throw new IllegalStateException(failure);
        }
    }
}
