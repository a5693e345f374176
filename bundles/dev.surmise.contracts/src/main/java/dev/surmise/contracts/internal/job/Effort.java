package dev.surmise.contracts.internal.job;

/** How many tests each part of a job gets. A class with many methods gets fewer for each, so that it takes about a minute. */
record Effort(int methods, int untrusted) {
    long searched() {
        return methods > 5 ? 40_000 : 20_000;
    }

    long objects() {
        return 30_000;
    }

    long calls() {
        return Math.max(10_000, Math.min(120_000, 1_800_000 / Math.max(1, methods)));
    }

    /** In the runner's measure of work. */
    long forBreaches() {
        return Math.max(200_000, Math.min(2_000_000, 20_000_000 / Math.max(1, untrusted)));
    }
}
