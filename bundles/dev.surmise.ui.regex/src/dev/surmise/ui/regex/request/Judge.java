package dev.surmise.ui.regex.request;

import dev.surmise.regex.Regex;
import dev.surmise.worker.OracleSource;

/** Who says which strings are right, besides the examples. */
public sealed interface Judge {
    /** A method or an expression on the project's class path, a command, or a URL. */
    record External(OracleSource source) implements Judge {}

    record OtherRegex(Regex regex) implements Judge {}

    /** The user. */
    record Person() implements Judge {}

    record Nobody() implements Judge {}
}
