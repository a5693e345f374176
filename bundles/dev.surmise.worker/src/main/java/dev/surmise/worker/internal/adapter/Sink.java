package dev.surmise.worker.internal.adapter;

import dev.surmise.api.Outputs;
import dev.surmise.worker.SystemFailure.Kind;
import dev.surmise.worker.internal.virtual.Failures;
import dev.surmise.worker.internal.virtual.Timeline;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Collects one test's outputs as text. Once closed it ignores them, such as those of an instance that lingers. */
final class Sink implements Outputs {
    private static final int MOST_AT_ONCE = 10_000;
    private static final int LONGEST = 10_000;
    private static final Pattern IDENTITY = Pattern.compile("(?<![\\w$.;\\[/])([\\w$.;\\[/]++)@\\p{XDigit}{1,8}\\b");

    private final Queue<String> waiting = new ArrayDeque<>();
    private volatile boolean closed;

    @Override
    public <T> void emit(@Nullable T value) {
        Timeline.requireControl("shows an output");
        String text = value == null || closed ? null : value.toString();
        if (text == null) {
            return;
        }
        if (text.length() > LONGEST) {
            throw Failures.reportHere(Kind.RUBBISH, "showed an output of more than " + LONGEST + " characters", ".");
        }
        refuseIdentityHash(text);
        if (waiting.size() == MOST_AT_ONCE) {
            throw Failures.reportHere(Kind.FLOOD, "showed more than " + MOST_AT_ONCE + " outputs at once", ".");
        }
        waiting.add(text);
    }

    boolean hasOutput() {
        return !waiting.isEmpty();
    }

    Optional<String> take() {
        return Optional.ofNullable(waiting.poll());
    }

    void close() {
        closed = true;
    }

    private static void refuseIdentityHash(String text) {
        if (text.indexOf('@') < 0) {
            return;
        }
        Matcher matcher = IDENTITY.matcher(text);
        while (matcher.find()) {
            // A bracket opens a list, or else the name of an array class.
            String type = matcher.group(1).replaceFirst("^\\[+(?=[\\w$./]{2,}$)", "");
            if (namesClass(type)) {
                boolean array = type.startsWith("[") || type.endsWith(";");
                throw Failures.reportHere(
                        Kind.RUBBISH,
                        "showed an output with the identity hash of " + (array ? "an array" : "a " + type),
                        ". That differs from run to run. "
                                + (array
                                        ? "Show Arrays.toString() of it, or a list."
                                        : "Show a string or an enum, or give the class a toString()."));
            }
        }
    }

    /** Tells {@code a.B@1f} from an address such as {@code bob@cafe}. */
    private static boolean namesClass(String word) {
        return word.contains("$$Lambda")
                || word.matches("\\[+([ZBCSIJFD]|L.*;)")
                || Thread.currentThread().getContextClassLoader().getResource(word.replace('.', '/') + ".class")
                        != null;
    }
}
