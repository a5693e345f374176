package dev.surmise.traces.internal.calls;

import dev.surmise.worker.recording.RecordedCall;
import dev.surmise.worker.recording.RecordedCall.Outcome;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What one instance went through. A refused call leaves an object as it was, so its life goes on as if the call had not
 * been made. After any other exception its state is unknown, and the rest tells nothing.
 *
 * @param calls those that returned
 * @param lost how many events came after its state was unknown
 */
public record Life(List<RecordedCall> calls, List<Failure> failures, int lost) {
    /** A call that threw, after so many that returned. */
    record Failure(RecordedCall call, int after) {}

    public static Life of(List<RecordedCall> recorded, Events events) {
        List<RecordedCall> all = recorded.stream().filter(events::isEvent).toList();
        List<RecordedCall> calls = new ArrayList<>();
        Set<Failure> failures = new LinkedHashSet<>();
        int seen = 0;
        for (RecordedCall call : all) {
            seen++;
            if (call.threw()) {
                failures.add(new Failure(call, calls.size()));
            } else {
                calls.add(call);
            }
            if (call.outcome() == Outcome.BROKE) {
                break;
            }
        }
        return new Life(List.copyOf(calls), List.copyOf(failures), all.size() - seen);
    }
}
