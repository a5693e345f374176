package dev.surmise.ui.report;

/** Whether a run goes on. */
public enum RunState {
    RUNNING,
    CANCELLED,
    FINISHED;

    /** The words for a job that was stopped too soon to give anything, as on the command line. */
    public static final String NO_RESULT = "Stopped before there was a result.";

    /** A sentence on a run that has ended, after the words for a stop that the engines' reports have too. */
    public String headline(String result) {
        return this == CANCELLED ? "Stopped early. " + result : result;
    }
}
