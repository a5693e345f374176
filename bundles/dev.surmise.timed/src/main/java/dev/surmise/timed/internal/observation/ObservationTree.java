package dev.surmise.timed.internal.observation;

import dev.surmise.timed.internal.genome.Trace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that the system has done, as a prefix tree. It answers tests that were asked before, and finds contradictions. */
public final class ObservationTree {
    private final Node root = new Node(0, 0, null);
    private final Map<Branch, Node> afterInput = new HashMap<>();
    private final List<Trace> traces = new ArrayList<>();

    private record Branch(Node parent, long time, int input) {}

    private static final class Node {
        final long time;
        final int action;
        /** The trace that first came here. */
        final @Nullable Trace witness;

        @Nullable
        Node nextOutput;

        long quietUntil = -1;

        @Nullable
        Trace quietWitness;

        Node(long time, int action, @Nullable Trace witness) {
            this.time = time;
            this.action = action;
            this.witness = witness;
        }
    }

    /** The traces that each showed something new, oldest first. */
    public List<Trace> traces() {
        return Collections.unmodifiableList(traces);
    }

    /** Adds a trace, unless it contradicts an earlier one. */
    void add(Trace trace) throws FailedTest {
        Node node = root;
        boolean news = false;
        for (int position = 0; position < trace.length(); position++) {
            long time = trace.time(position);
            int action = trace.action(position);
            Node known = node.nextOutput;
            if (trace.isOutput(position)) {
                if (known != null && (known.time != time || known.action != action)) {
                    throw contradiction(known.witness, trace);
                } else if (node.quietUntil >= time) {
                    throw contradiction(node.quietWitness, trace);
                } else if (known == null) {
                    known = new Node(time, action, trace);
                    node.nextOutput = known;
                    news = true;
                }
                node = known;
                continue;
            }
            if (known != null && known.time <= time) {
                throw contradiction(known.witness, trace);
            }
            if (time > node.quietUntil) {
                node.quietUntil = time;
                node.quietWitness = trace;
                news = true;
            }
            if (trace.isInput(position)) {
                node = afterInput.computeIfAbsent(new Branch(node, time, action), key -> new Node(time, action, trace));
            }
        }
        if (news) {
            traces.add(trace);
        }
    }

    /** Adds a trace if it contradicts none, and says whether it did. */
    boolean offer(Trace trace) {
        try {
            add(trace);
            return true;
        } catch (FailedTest contradiction) {
            return false;
        }
    }

    /** What the system would do in a test, if that is known to its end. */
    Optional<Trace> lookUp(List<Stimulus> test, int mostSteps) throws FailedTest {
        Recall recall = new Recall(mostSteps);
        Trace trace = recall.run(test);
        return recall.node == null ? Optional.empty() : Optional.of(trace);
    }

    private static FailedTest contradiction(@Nullable Trace earlier, Trace later) {
        return FailedTest.contradiction(Objects.requireNonNull(earlier), later);
    }

    private final class Recall extends Execution {
        /** Null once the test has left the tree. */
        private @Nullable Node node = root;

        Recall(int mostSteps) {
            super(mostSteps);
        }

        @Override
        int await(long until) {
            Node next = node == null ? null : node.nextOutput;
            if (next != null && next.time <= until) {
                node = next;
                advanceTo(next.time);
                return ~next.action;
            }
            if (node != null && next == null && node.quietUntil < until) {
                node = null;
            }
            advanceTo(until);
            return QUIET;
        }

        @Override
        void input(int input) {
            node = node == null ? null : afterInput.get(new Branch(node, now(), input));
        }
    }
}
