package dev.surmise.worker.recording;

/**
 * A place that calls a method of the recorded class.
 *
 * @param getter whether the method seems only to read a value, other than a boolean
 * @param place the caller's source line, such as {@code com/acme/Demo.java:12}
 */
public record CallSite(String method, boolean takesArguments, boolean getter, String place) {}
