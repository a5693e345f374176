package dev.surmise.api;

/** Takes the outputs that no input method returns, such as a listener's events. Ask for it in the constructor. */
@FunctionalInterface
public interface Outputs {
    /** Shows the value's text as an output, at the current virtual time. {@code null} is no output. */
    <T> void emit(T value);
}
