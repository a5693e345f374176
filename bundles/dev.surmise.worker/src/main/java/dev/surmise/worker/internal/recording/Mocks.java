package dev.surmise.worker.internal.recording;

import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** Knows Mockito's mocks and spies. Stubbing and verifying them look like calls, in an order that means nothing. */
public final class Mocks {
    private static final String MOCKITO = "org.mockito.Mockito";

    private static volatile @Nullable ClassLoader users;
    private static volatile boolean inUse;

    private Mocks() {}

    static void lookIn(ClassLoader loader) {
        users = loader;
    }

    /** Mockito is only asked once the program has loaded it, since it is slow to start. */
    public static void notice(String loadedClass) {
        if (loadedClass.replace('/', '.').equals(MOCKITO)) {
            inUse = true;
        }
    }

    static boolean isMock(Object instance) {
        if (!inUse) {
            return false;
        }
        try {
            Method details = Class.forName(MOCKITO, true, users).getMethod("mockingDetails", Object.class);
            return (Boolean) details.getReturnType().getMethod("isMock").invoke(details.invoke(null, instance));
        } catch (ReflectiveOperationException | LinkageError e) {
            // A Mockito that does not work has made no mocks.
            inUse = false;
            return false;
        }
    }
}
