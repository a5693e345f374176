package dev.surmise.regex;

/** The call of {@link Matcher} that decides whether a string is accepted. */
public enum Mode {
    MATCHES,
    FIND,
    LOOKING_AT
}
