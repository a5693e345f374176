package dev.surmise.timed.learning;

import dev.surmise.core.Printable;
import dev.surmise.core.Words;
import dev.surmise.core.time.Time;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.internal.conformance.Hearsay;
import dev.surmise.timed.internal.conformance.SpotChecks;
import dev.surmise.timed.internal.genome.Codec;
import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.genome.Trace;
import dev.surmise.timed.internal.observation.FailedTest;
import dev.surmise.timed.internal.observation.Stimulus;
import dev.surmise.timed.internal.observation.Tester;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What an active run takes over from a log and from a saved run. A saved run's tests count as the run's own while the
 * code seems the same and nothing contradicts them. Everything else is {@link Hearsay}.
 */
final class Inheritance {
    private static final int REPEATED_LESSONS = 8;
    private static final int REPEATED_AT_RANDOM = 4;

    /** Spot checks may use a quarter of the budget, so that short runs in a row still get somewhere. */
    private static final int BUDGET_SHARE = 4;

    private final Task task;
    private final Codec codec;
    private final Tester tester;
    private final List<Trace> log;
    private final List<Trace> saved;
    private List<Trace> lessons = List.of();
    private Set<Trace> trusted = Set.of();
    private boolean checked;
    private boolean changed;

    Inheritance(Task task, Codec codec, Tester tester) {
        this.task = task;
        this.codec = codec;
        this.tester = tester;
        log = traces(task.log().scenarios());
        saved = traces(task.saved().map(SavedRun::all).orElse(List.of()));
        changed = task.saved().filter(run -> !run.sameCode()).isPresent();
    }

    /** The runs of the log, each up to an input that the system does not have. */
    List<Trace> log() {
        return log;
    }

    /** Runs some saved tests again, and takes over the others if all answers are the same. Only the first call acts. */
    void spotCheck(Settings settings) throws FailedTest {
        if (checked || task.saved().isEmpty()) {
            return;
        }
        SavedRun run = task.saved().get();
        List<Trace> taught = traces(run.lessons());
        List<Trace> tests = traces(Stream.concat(run.lessons().stream(), run.observations().stream())
                .toList());
        Genome best = new Codec(codec.alphabet(), codec.grid(), task.name(), Optional.of(run.best())).genome();
        tester.expect(Set.copyOf(tests)::contains);
        List<Trace> answers = new ArrayList<>();
        for (Trace test : Stream.of(
                        SpotChecks.of(best, tests), spread(taught, REPEATED_LESSONS), spread(tests, REPEATED_AT_RANDOM))
                .flatMap(List::stream)
                .distinct()
                .limit(Math.max(1, settings.budget().tests() / BUDGET_SHARE))
                .toList()) {
            Trace answer = tester.ask(Stimulus.repeating(test));
            changed |= !answer.equals(test);
            answers.add(answer);
        }
        if (!changed) {
            trusted = Set.copyOf(tester.adopt(
                    tests.stream().filter(test -> !answers.contains(test)).toList()));
        }
        lessons = changed
                ? answers
                : taught.stream()
                        .filter(it -> trusted.contains(it) || answers.contains(it))
                        .toList();
        checked = true;
    }

    /** Observations for the search to start with, without which it would prune the saved automaton away. */
    List<Trace> lessons() {
        return lessons;
    }

    /** The random walks that need not be made again. They say nothing of a longer horizon. */
    int walks() {
        Time horizon = codec.grid().time(tester.horizon());
        return trusted.isEmpty()
                ? 0
                : task.saved()
                        .filter(run ->
                                run.horizon().fits(horizon) && run.horizon().compareTo(horizon) >= 0)
                        .map(SavedRun::walks)
                        .orElse(0);
    }

    /** Whether the spot checks have already shown that the system answers a test as it did before. */
    boolean hasRepeatedTests() {
        return !trusted.isEmpty();
    }

    /** After a contradiction, stops counting saved tests, and says whether any did count. */
    boolean distrust() {
        lessons = List.of();
        if (trusted.isEmpty()) {
            return false;
        }
        tester.forget(trusted);
        trusted = Set.of();
        changed = true;
        return true;
    }

    Optional<Trace> against(Genome hypothesis) throws FailedTest {
        return Hearsay.against(
                hypothesis, Stream.concat(saved.stream(), log.stream()).toList(), tester);
    }

    /** A confirmed automaton has shown which of the old tests are stale, and they are left out. */
    SavedRun toSave(TimedAutomaton automaton, List<Trace> taught, int walks, Optional<Genome> confirmed) {
        if (!checked && !changed && task.saved().isPresent()) {
            return task.saved().get();
        }
        Set<Trace> observed = new HashSet<>(tester.observations());
        observed.addAll(tester.runs());
        Set<Trace> lessonSet = new HashSet<>(taught);
        Optional<State> judge = confirmed.map(State::new);
        return new SavedRun(
                automaton,
                scenarios(taught.stream()),
                scenarios(tester.observations().stream().filter(test -> !lessonSet.contains(test))),
                scenarios(saved.stream()
                        .filter(test -> !observed.contains(test))
                        .filter(test -> judge.map(state -> state.passes(test)).orElse(true))),
                walks,
                codec.grid().time(tester.horizon()),
                true);
    }

    List<String> remarks(Genome result, boolean confirmed) {
        List<String> remarks = new ArrayList<>();
        if (!trusted.isEmpty()) {
            remarks.add("Of these tests, " + Words.number(trusted.size())
                    + " come from the saved run, and were not run again. A sample showed no change in the code.");
        } else if (changed) {
            remarks.add("The code has changed since the run was saved, so only new tests count. "
                    + stale(saved, "saved test", result, confirmed));
        }
        if (!log.isEmpty()) {
            remarks.add(stale(log, "logged run", result, confirmed));
            List<String> unknown = task.log().inputs().stream()
                    .filter(input -> !codec.alphabet().inputs().contains(input))
                    .toList();
            if (!unknown.isEmpty()) {
                remarks.add("The log has inputs that the system lacks, and a run counts only up to the first: "
                        + Printable.visible(String.join(", ", unknown)) + ".");
            }
        }
        return remarks;
    }

    private static String stale(List<Trace> runs, String noun, Genome result, boolean confirmed) {
        State state = new State(result);
        long failed = runs.stream().filter(run -> !state.passes(run)).count();
        String all = "Of " + Words.count(runs.size(), noun) + ", ";
        if (!confirmed) {
            return all + "it agrees with " + Words.number(runs.size() - failed) + ".";
        }
        return all + (failed == 0 ? "none" : Words.number(failed))
                + (failed <= 1 ? " is" : " are") + " stale"
                + (failed == 0
                        ? "."
                        : ": the system now does something else, so " + (failed == 1 ? "it was" : "they were")
                                + " dropped.");
    }

    private static List<Trace> spread(List<Trace> tests, int most) {
        int step = Math.max(1, tests.size() / most);
        return Stream.iterate(tests.size() - 1, i -> i >= 0, i -> i - step)
                .limit(most)
                .map(tests::get)
                .toList();
    }

    private List<Trace> traces(List<Scenario> runs) {
        return runs.stream()
                .map(run -> Trace.of(run, codec.alphabet(), codec.grid()))
                .toList();
    }

    private List<Scenario> scenarios(Stream<Trace> traces) {
        return traces.map(trace -> trace.scenario("test", codec.alphabet(), codec.grid()))
                .toList();
    }
}
