package dev.surmise.testgen;

import java.util.Set;

/** The methods that no generated test calls, since they block, or leave the test's thread, or are the JVM's to call. */
public final class Shunned {
    private static final Set<String> IN_JDK =
            Set.of("wait", "notify", "notifyAll", "getClass", "parallel", "parallelStream");

    private Shunned() {}

    /** Judges a method by its name, and by whether a class of the JDK declares it. */
    public static boolean isShunned(String method, boolean inJdk) {
        return method.equals("finalize") || (inJdk && IN_JDK.contains(method));
    }
}
