package dev.surmise.testgen;

/**
 * A test class.
 *
 * @param path below the source folder, with slashes
 * @param tests how many test methods it has
 */
public record SourceFile(String path, String text, int tests) {}
