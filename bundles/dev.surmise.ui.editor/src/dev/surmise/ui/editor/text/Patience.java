package dev.surmise.ui.editor.text;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** For answers that Eclipse makes the UI thread wait for. */
public final class Patience {
    private static final int MILLIS = 20;

    private Patience() {}

    /** The answer, unless it takes so long that the user would feel it. */
    public static <T> T orElse(CompletableFuture<T> answer, T fallback) {
        return answer.copy()
                .completeOnTimeout(fallback, MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }
}
