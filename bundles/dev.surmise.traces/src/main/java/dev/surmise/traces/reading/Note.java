package dev.surmise.traces.reading;

/**
 * Something that the user should know about how a file was read: a guess, or what was left out.
 *
 * @param code names the kind of note, so that a front end can add how to change it
 */
public record Note(String source, String code, String text) {}
