package dev.surmise.core;

/** Tells a running job that its user wants it to stop. Any thread may ask. */
@FunctionalInterface
public interface Cancellation {
    Cancellation NEVER = () -> false;

    boolean requested();
}
