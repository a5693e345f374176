package dev.surmise.contracts;

/**
 * How far an inference has come.
 *
 * @param activity as in "studying remove(int)" or "inferring invariants"
 */
public record ContractProgress(String activity, int done, int total) {}
