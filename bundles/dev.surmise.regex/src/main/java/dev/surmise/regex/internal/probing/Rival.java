package dev.surmise.regex.internal.probing;

import dev.surmise.regex.internal.syntax.Tree;

/**
 * Another pattern that fits all answers.
 *
 * @param odds how likely it is meant, against 1 for the champion
 */
public record Rival(Tree tree, double odds) {}
