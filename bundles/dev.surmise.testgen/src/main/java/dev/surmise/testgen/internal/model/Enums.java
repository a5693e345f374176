package dev.surmise.testgen.internal.model;

/** What the compiler adds to each enum. It is nobody's code, and so is neither called nor counted. */
public final class Enums {
    private Enums() {}

    /** The owner is the internal name of the enum. */
    public static boolean isImplicit(String method, String descriptor, String owner) {
        return (method + descriptor).equals("values()[L" + owner + ";")
                || (method + descriptor).equals("valueOf(Ljava/lang/String;)L" + owner + ";");
    }
}
