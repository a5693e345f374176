package dev.surmise.ui.testgen.run;

import dev.surmise.testgen.Outcome;
import dev.surmise.testgen.TestProgress;
import dev.surmise.ui.report.Snapshot;
import dev.surmise.ui.testgen.request.Subject;

/** How far one class has come. */
public sealed interface Stage {
    Subject subject();

    /** Its turn has not come, or never came. */
    record Waiting(Subject subject) implements Stage {}

    /** The search is on. */
    record Searching(Subject subject, TestProgress progress) implements Stage {}

    /** The search has ended, perhaps without tests. */
    record Done(Subject subject, Outcome outcome, Snapshot sources) implements Stage {}

    /** It could not be searched. */
    record Refused(Subject subject, String reason) implements Stage {}
}
