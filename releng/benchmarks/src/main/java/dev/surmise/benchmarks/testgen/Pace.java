package dev.surmise.benchmarks.testgen;

/** Evaluations per second, after the first tenth of a search, in which classes are loaded. */
final class Pace {
    private final long total;
    private long first;
    private long last;
    private long started;
    private long ended;

    Pace(long total) {
        this.total = total;
    }

    void reach(long evaluations) {
        if (first == 0 && evaluations > total / 10) {
            first = evaluations;
            started = System.nanoTime();
        }
        if (evaluations > last) {
            last = evaluations;
            ended = System.nanoTime();
        }
    }

    double perSecond() {
        return (last - first) * 1e9 / Math.max(1, ended - started);
    }
}
