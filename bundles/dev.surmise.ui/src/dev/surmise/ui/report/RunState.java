package dev.surmise.ui.report;

/** Whether a run goes on. */
public enum RunState {
    RUNNING,
    CANCELLED,
    FINISHED
}
