package dev.surmise.traces.recording;

import dev.surmise.core.Words;
import dev.surmise.traces.checking.TraceCheck;
import dev.surmise.traces.checking.TraceReport;
import dev.surmise.traces.internal.calls.Events;
import dev.surmise.traces.internal.calls.Life;
import dev.surmise.traces.internal.calls.Samples;
import dev.surmise.traces.internal.calls.Throws;
import dev.surmise.traces.machines.StateMachine;
import dev.surmise.traces.samples.Label;
import dev.surmise.traces.samples.Sample;
import dev.surmise.traces.samples.Trace;
import dev.surmise.worker.recording.CallLog;
import dev.surmise.worker.recording.RecordingTask;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The calls on each instance of a class, as traces. */
public final class Recording {
    private final RecordingTask task;
    private final CallLog log;
    private final Events events;
    private final Throws thrown;
    private final Sample sample;

    private Recording(RecordingTask task, CallLog log, Events events) {
        this.task = task;
        this.log = log;
        this.events = events;
        List<Life> lives =
                log.instances().stream().map(calls -> Life.of(calls, events)).toList();
        thrown = new Throws(lives, events);
        sample = Samples.of(lives, events, thrown);
    }

    static Recording of(RecordingTask task, CallLog log) {
        return new Recording(task, log, Events.chosenFor(log.instances(), task.methods()));
    }

    /** The same calls, with their events chosen and named as in a protocol that they are to be checked against. */
    public Recording inTermsOf(StateMachine protocol) {
        Set<String> alphabet = TraceCheck.events(protocol);
        return new Recording(task, log, Events.asIn(alphabet, log.instances(), task.methods()));
    }

    /** A good trace for each instance, and a failed one for each call that its state did not allow. */
    public Sample sample() {
        return sample;
    }

    /** Holds the sample against a protocol, in whose terms it should be. Where the program was cut short, a trace may end in any state. */
    public TraceReport check(StateMachine protocol) {
        List<StateMachine.State> states = protocol.states().stream()
                .map(state ->
                        new StateMachine.State(state.name(), state.accepting() || ending() != CallLog.Ending.FINISHED))
                .toList();
        return TraceCheck.of(new StateMachine(protocol.initial(), states, protocol.edges()), sample);
    }

    /** The text of a trace file that reads back as the same sample, but for the source lines. */
    public String text() {
        StringBuilder text = new StringBuilder("# Calls on " + task.className() + ". With !, the last call threw.\n");
        for (Trace trace : sample.traces()) {
            text.append(trace.label() == Label.FAILED ? '!' : '+');
            for (int i = 0; i < trace.length(); i++) {
                text.append(' ').append(sample.alphabet().get(trace.event(i)));
            }
            text.append('\n');
        }
        return text.toString();
    }

    public CallLog.Ending ending() {
        return log.ending();
    }

    /** The sentences for the user: what ran, what was recorded, and what was left out. */
    public List<String> report() {
        long calls = log.instances().stream().mapToLong(List::size).sum();
        long failed = sample.traces().stream()
                .filter(trace -> trace.label() == Label.FAILED)
                .count();
        List<String> report = new ArrayList<>(log.notes());
        report.add("Recorded " + Words.count(calls, "call") + " on "
                + Words.count(log.instances().size(), "instance") + " of " + task.className()
                + (failed == 0 ? "." : ", with " + Words.count(failed, "trace") + " ending in a call that threw."));
        if (log.ending() != CallLog.Ending.FINISHED) {
            report.add("Instances that were still in use have traces that end early.");
        }
        report.addAll(events.report());
        report.addAll(thrown.report());
        return report;
    }
}
