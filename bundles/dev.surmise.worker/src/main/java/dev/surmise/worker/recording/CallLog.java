package dev.surmise.worker.recording;

import java.util.List;

/**
 * What a program did with the instances of a class.
 *
 * @param instances the calls on each instance, in the order in which they ended
 * @param notes sentences for the user, on how the program ran
 */
public record CallLog(List<List<RecordedCall>> instances, Ending ending, List<String> notes) {
    /** Why a recording ended. Only in the first case has each instance lived its whole life. */
    public enum Ending {
        FINISHED,
        /** The program threw an exception, exited with a code other than 0, or exited amid its tests. */
        CRASHED,
        /** The time was up, or the calls were too many. */
        LIMIT,
        CANCELLED
    }

    public CallLog {
        instances = List.copyOf(instances);
        notes = List.copyOf(notes);
    }
}
