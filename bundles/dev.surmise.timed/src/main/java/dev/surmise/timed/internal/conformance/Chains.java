package dev.surmise.timed.internal.conformance;

import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.genome.Trace;
import dev.surmise.timed.internal.observation.FailedTest;
import dev.surmise.timed.internal.observation.Stimulus;
import dev.surmise.timed.internal.observation.Tester;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Runs several tests after one reset. A test begins with a way to the place that it is about, and another way there
 * from the end of the last test is often no longer. Chains grow while tests pass, since what follows a failure is lost.
 */
final class Chains {

    private static final int MOST_WAITING = 24;
    private static final int LONGEST_TRANSFER = 8;

    /** A transfer may cost one input more than a reset would, for so many inputs that a chain may have. */
    private static final double DETOUR_SHARE = 20;

    /** A counterexample that is shorter by so many inputs. */
    private static final int WORTH_A_RESET = 8;

    private final Tester tester;
    private final int mostInputs;
    private final Map<List<Stimulus>, Link> linked = new HashMap<>();
    private long passedInputs;
    private long passedBefore;
    private int unfinished;
    private int pending;

    /** A test, of which any other way to the same state can replace so many first steps. */
    record Part(List<Stimulus> test, int lead) {}

    /** A test was run from one of its steps on, after the first steps of a chain. */
    private record Link(int from, List<Stimulus> chain, int after) {}

    private record Waiting(List<Stimulus> test, List<Walk> leads) {}

    Chains(Tester tester, int mostInputs) {
        this.mostInputs = mostInputs;
        this.tester = tester;
    }

    /** For each new hypothesis. */
    void beginRound() {
        passedBefore = (passedBefore + passedInputs) / 2;
        passedInputs = 0;
        unfinished = 0;
        pending = 0;
    }

    /** How many of this round's tests broke off, as too long a one does on the real clock. */
    int unfinished() {
        return unfinished;
    }

    /** How many tests have been made, and have not passed yet. */
    int pending() {
        return pending;
    }

    /** Tests are made only when their turn comes, as most rounds end after a few. */
    Optional<Trace> firstFailed(Genome hypothesis, Pace pace, List<Supplier<List<Part>>> makers) throws FailedTest {
        Round round = new Round(hypothesis, pace, makers.iterator());
        while (round.fill()) {
            Optional<Trace> failed = round.runChain();
            if (failed.isPresent()) {
                return failed;
            }
            pending = round.waiting.size();
        }
        return Optional.empty();
    }

    private static int inputs(List<Stimulus> test) {
        return (int) test.stream().filter(Stimulus::hasInput).count();
    }

    private long allowance() {
        return Math.min(mostInputs, Math.max(passedInputs, passedBefore / 2) / 2);
    }

    private final class Round {
        private final Walk start;
        private final State state;
        private final Pace pace;
        private final int[] live;
        private final Iterator<Supplier<List<Part>>> makers;
        private final List<Waiting> waiting = new ArrayList<>();

        Round(Genome hypothesis, Pace pace, Iterator<Supplier<List<Part>>> makers) {
            start = Walk.start(hypothesis);
            state = new State(hypothesis);
            live = hypothesis.liveClocks();
            this.pace = pace;
            this.makers = makers;
        }

        /** Says if any test is left. */
        boolean fill() throws FailedTest {
            while (makers.hasNext() && waiting.size() <= Math.min(MOST_WAITING, allowance())) {
                for (Part part : makers.next().get()) {
                    List<Walk> leads = new ArrayList<>(List.of(start));
                    part.test()
                            .subList(0, part.lead())
                            .forEach(step ->
                                    leads.add(leads.get(leads.size() - 1).then(step)));
                    if (!isDone(part.test(), leads)) {
                        waiting.add(new Waiting(part.test(), leads));
                        pending++;
                    }
                }
            }
            return !waiting.isEmpty();
        }

        private boolean isDone(List<Stimulus> test, List<Walk> leads) throws FailedTest {
            Link link = linked.get(test);
            return tester.recall(test)
                            .filter(trace -> state.passes(trace) && Stimulus.allGiven(test, trace))
                            .isPresent()
                    || (link != null
                            && link.from() < leads.size()
                            && start.then(link.chain().subList(0, link.after())).isWhere(leads.get(link.from()), live));
        }

        Optional<Trace> runChain() throws FailedTest {
            List<Stimulus> chain = new ArrayList<>(waiting.remove(0).test());
            Map<List<Stimulus>, Link> links = new LinkedHashMap<>();
            Walk end = start.then(chain);
            while (inputs(chain) < allowance() && fill()) {
                Optional<List<Stimulus>> more = extension(end, chain, links);
                if (more.isEmpty()) {
                    break;
                }
                chain.addAll(more.get());
                end = end.then(more.get());
            }
            long horizon = tester.horizon();
            Trace trace = tester.ask(chain);
            if (state.passes(trace)) {
                if (tester.horizon() < horizon) {
                    // A wait broke off, so the tests after it began elsewhere than planned.
                    links.keySet().forEach(test -> waiting.add(new Waiting(test, List.of(start))));
                    links.clear();
                }
                if (Stimulus.allGiven(chain, trace)) {
                    linked.putAll(links);
                } else {
                    unfinished += 1 + links.size();
                }
                passedInputs += inputs(chain);
                return Optional.empty();
            }
            return Optional.of(plainest(trace, chain, links));
        }

        /** The transfer to the waiting test that it saves the most inputs for, and the rest of that test. */
        private Optional<List<Stimulus>> extension(Walk end, List<Stimulus> chain, Map<List<Stimulus>, Link> links) {
            Access nearby =
                    new Access(end, pace, live, allowance() < mostInputs ? LONGEST_TRANSFER / 2 : LONGEST_TRANSFER);
            Optional<Waiting> chosen = Optional.empty();
            List<Stimulus> transfer = List.of();
            int from = 0;
            double least = allowance() / DETOUR_SHARE;
            for (int place = 0; place < waiting.size(); place++) {
                Waiting next = waiting.get(place);
                for (Walk lead : next.leads()) {
                    for (Walk way : nearby.to(lead.location())) {
                        double cost = way.inputs() - end.inputs() - lead.inputs() + place / 8.0;
                        if (cost <= least && way.isWhere(lead, live)) {
                            least = Math.nextDown(cost);
                            chosen = Optional.of(next);
                            transfer = way.since(end.length());
                            from = lead.length();
                        }
                    }
                }
            }
            if (chosen.isEmpty()) {
                return Optional.empty();
            }
            List<Stimulus> test = chosen.get().test();
            waiting.remove(chosen.get());
            links.put(test, new Link(from, chain, chain.size() + transfer.size()));
            return Optional.of(
                    Stream.concat(transfer.stream(), test.stream().skip(from)).toList());
        }

        /** The test at which a long chain failed mostly fails alone too, and then leaves far fewer edges to blame. */
        private Trace plainest(Trace failed, List<Stimulus> chain, Map<List<Stimulus>, Link> links) throws FailedTest {
            long given = IntStream.rangeClosed(0, state.explain(failed))
                    .filter(failed::isInput)
                    .count();
            Optional<List<Stimulus>> alone = links.entrySet().stream()
                    .filter(link -> inputs(chain.subList(0, link.getValue().after())) <= given)
                    .reduce((earlier, later) -> later)
                    .map(Map.Entry::getKey)
                    .filter(test -> inputs(test) + WORTH_A_RESET < given);
            Trace plain = alone.isPresent() ? tester.ask(alone.get()) : failed;
            return state.passes(plain) ? failed : plain;
        }
    }
}
