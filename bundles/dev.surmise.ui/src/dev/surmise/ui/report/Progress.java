package dev.surmise.ui.report;

/** A run at one moment. */
public interface Progress {
    RunState state();
}
