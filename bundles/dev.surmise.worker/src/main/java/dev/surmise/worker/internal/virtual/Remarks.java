package dev.surmise.worker.internal.virtual;

import dev.surmise.worker.internal.protocol.Quotes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Remembers the exceptions whose cause a learned automaton would hide. */
public final class Remarks {
    private static final int MOST_PLACES = 3;
    private static final Set<Class<?>> SLIPS =
            Set.of(NullPointerException.class, ArrayIndexOutOfBoundsException.class, ClassCastException.class);
    private static final Map<String, String> BY_PLACE = new LinkedHashMap<>();
    private static final Map<String, String> BY_OUTPUT = new LinkedHashMap<>();

    private Remarks() {}

    /** An exception that the JVM makes is seldom meant as an output, and its name does not tell where it comes from. */
    public static synchronized void inputThrew(String input, Throwable thrown) {
        if (SLIPS.contains(thrown.getClass())) {
            String name = thrown.getClass().getSimpleName();
            BY_OUTPUT.computeIfAbsent(
                    name,
                    unused -> "The output " + name + " is an exception, first thrown in the input " + input
                            + Failures.place(thrown.getStackTrace()) + ".");
        }
    }

    /** Such an exception is no output, so a broken timer would look like no timer. */
    static synchronized void taskEnded(Throwable thrown) {
        if (BY_PLACE.size() < MOST_PLACES) {
            String name = thrown.getClass().getSimpleName();
            String place = Failures.place(thrown.getStackTrace());
            String message = thrown.getMessage() == null ? "" : " (" + Quotes.printable(thrown.getMessage()) + ")";
            BY_PLACE.putIfAbsent(name + place, "A task ended with " + name + message + place + ".");
        }
    }

    /** Sentences for the report, or none. */
    public static synchronized List<String> all() {
        List<String> remarks = new ArrayList<>(BY_PLACE.values());
        if (!remarks.isEmpty()) {
            remarks.add(
                    "A task's exception is no output. Unless your code handles it, what the task had left to do is missing.");
        }
        remarks.addAll(BY_OUTPUT.values());
        return remarks;
    }
}
