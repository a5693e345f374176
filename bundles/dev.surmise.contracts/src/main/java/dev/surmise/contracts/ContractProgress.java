package dev.surmise.contracts;

/**
 * How far an inference has come.
 *
 * @param activity as in "remove(int)" or "invariants"
 */
public record ContractProgress(String activity, int done, int total) {}
