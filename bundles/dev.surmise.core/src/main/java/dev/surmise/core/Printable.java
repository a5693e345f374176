package dev.surmise.core;

/** Text from users' code or files must not steer a terminal, and UTF-8 cannot hold half a surrogate pair. */
public final class Printable {
    private Printable() {}

    /** For a file, which may hold control characters. */
    public static String encodable(String text) {
        return text.replaceAll("\\p{Cs}", "\uFFFD");
    }

    /** Tabs and line feeds stay. */
    public static String of(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cs}&&[^\t\n]]", "\uFFFD");
    }
}
