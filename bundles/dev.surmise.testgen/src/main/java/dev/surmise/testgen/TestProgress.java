package dev.surmise.testgen;

/** How far a search has come. */
public record TestProgress(int coveredBranches, int branches, long evaluations, int findings) {}
