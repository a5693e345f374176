package dev.surmise.regex;

import java.util.regex.Matcher;

/** The call of {@link Matcher} that decides whether a string is accepted. */
public enum Mode {
    MATCHES,
    FIND,
    LOOKING_AT;

    public boolean run(Matcher matcher) {
        return switch (this) {
            case MATCHES -> matcher.matches();
            case FIND -> matcher.find();
            case LOOKING_AT -> matcher.lookingAt();
        };
    }
}
