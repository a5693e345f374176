package dev.surmise.cli;

import dev.surmise.timed.learning.Effort;
import dev.surmise.timed.learning.Listener;
import dev.surmise.timed.learning.Report;

/** Puts the learner's progress on a {@link StatusLine}. */
final class Progress implements Listener, AutoCloseable {
    private final StatusLine status;
    private final Line wording;

    /** Words the progress of a run. */
    @FunctionalInterface
    interface Line {
        String of(Effort effort, int locations, int edges);
    }

    Progress(Environment environment) {
        this(environment, (effort, locations, edges) -> Report.progress(effort, 0, locations, edges));
    }

    Progress(Environment environment, Line wording) {
        this.wording = wording;
        status = new StatusLine(environment);
    }

    @Override
    public void working(Effort effort, int locations, int edges) {
        status.show(
                effort.elapsed(),
                now -> wording.of(
                        new Effort(effort.rounds(), effort.generations(), effort.tests(), effort.inputs(), now),
                        locations,
                        edges));
    }

    @Override
    public void close() {
        status.close();
    }
}
