package dev.surmise.testgen.internal.guard;

import java.nio.file.OpenOption;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What the JDK's guarded methods call as they start. It is on the boot class path, where they can see it, and so may
 * use nothing else of Surmise.
 */
public final class Gate {
    private static volatile BiConsumer<String, @Nullable Object> keeper = (deed, operand) -> {};

    private Gate() {}

    public static void keep(BiConsumer<String, @Nullable Object> judge) {
        keeper = judge;
    }

    public static void pass(@Nullable Object operand, String deed) {
        keeper.accept(deed, operand);
    }

    public static void pass(int operand, String deed) {
        keeper.accept(deed, operand);
    }

    /** For {@code RandomAccessFile}, whose mode is 1 if it only reads. */
    public static void pass(Object file, int mode, String deed) {
        if (mode != 1) {
            keeper.accept(deed, file);
        }
    }

    public static void pass(Object file, Set<? extends OpenOption> options, String deed) {
        if (options.contains(StandardOpenOption.WRITE)
                || options.contains(StandardOpenOption.APPEND)
                || options.contains(StandardOpenOption.DELETE_ON_CLOSE)) {
            keeper.accept(deed, file);
        }
    }
}
