package dev.surmise.traces.checking;

import dev.surmise.core.Printable;
import dev.surmise.core.Words;
import dev.surmise.traces.samples.Trace;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One way in which traces break a machine, with all traces that do.
 *
 * @param event empty where the fault is how a trace ends
 * @param allowed the events that the state has an edge for
 * @param cases in the sample's order
 */
public record Breach(Kind kind, String state, Optional<String> event, List<String> allowed, List<Case> cases) {
    private static final int MOST_ALLOWED = 8;

    public Breach {
        allowed = List.copyOf(allowed);
        cases = List.copyOf(cases);
    }

    /** How a trace and a machine disagree. */
    public enum Kind {
        /** An event that went well has no edge. */
        NOT_ALLOWED,
        /** A good trace ends in a state that is not accepting. */
        ENDS_EARLY,
        /** A bad trace ends in an accepting state. */
        BAD_ACCEPTED,
        /** The event at which a trace failed has an edge. */
        FAILURE_ALLOWED
    }

    /**
     * One trace that breaks the machine.
     *
     * @param index of the event at fault, or the trace's length for its end
     */
    public record Case(Trace trace, int index, List<String> alphabet) {
        private static final int MOST_EVENTS = 8;

        /** Such as {@code calls.csv:12}. */
        public String place() {
            return trace.origin().of(index);
        }

        /** The last few events that led there, as in {@code after: open read}. */
        public String history() {
            if (index == 0) {
                return trace.length() == 0 ? "as the empty trace" : "as the first event";
            }
            int from = Math.max(0, index - MOST_EVENTS);
            return IntStream.range(from, index)
                    .mapToObj(i -> word(alphabet.get(trace.event(i))))
                    .collect(Collectors.joining(" ", from == 0 ? "after: " : "after " + index + " events: … ", ""));
        }
    }

    /** What is wrong, in a sentence that holds for each case. */
    public String message() {
        String where = word(state);
        String what = "'" + event.map(Printable::visible).orElse("") + "'";
        return switch (kind) {
            case NOT_ALLOWED -> what + " is not allowed in " + where + ", which allows " + choices() + ".";
            case ENDS_EARLY -> "A good trace ends early, in " + where + ", which goes on with " + choices() + ".";
            case BAD_ACCEPTED -> "A bad trace is accepted, in " + where + ".";
            case FAILURE_ALLOWED -> what + " failed, although " + where + " allows it.";
        };
    }

    private String choices() {
        return allowed.isEmpty()
                ? "no event"
                : Words.list(allowed.stream().map(Breach::word).toList(), MOST_ALLOWED, "or");
    }

    private static String word(String name) {
        String shown = Printable.visible(name);
        return shown.equals(name) && name.matches("[^ ]+") ? name : "'" + shown + "'";
    }
}
