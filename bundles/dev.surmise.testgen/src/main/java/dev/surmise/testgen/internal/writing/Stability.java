package dev.surmise.testgen.internal.writing;

import dev.surmise.testgen.internal.model.Codec;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.subject.Subject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;

/**
 * Runs tests again as they may come to run: in fresh loaders, in other orders, alone, at other times and places, and with
 * assertions on and off. An assertion that fails once is taken out, and so is a test that ends differently.
 */
final class Stability {
    private static final int SHUFFLES = 12;
    private static final int RUNS_BY_CHANCE = 200;

    private final Subject subject;
    private final Deadline deadline;
    private final List<Trial> trials = new ArrayList<>();
    private final Random random = new Random(1);

    /** A test on trial, with what remains of its assertions. */
    private final class Trial {
        private final String code;
        private final Run usual;
        private Draft draft;
        private boolean failed;

        Trial(Draft draft) {
            this.draft = draft;
            code = Codec.encode(draft.test());
            usual = new Run(subject.goals(), draft.test(), Run.COLD_STEPS);
        }

        /** Returns whether all was as expected. */
        boolean run(TestCase copy) {
            Run run = new Run(subject.goals(), copy.first(draft.test().length()), Run.COLD_STEPS);
            Draft before = draft;
            boolean ends = run.outcome()
                    .equals(draft.ending().map(it -> it.type().getName()).orElse("returned"));
            if (!ends && draft.test().length() > draft.actions()) {
                draft = draft.without(draft.actions());
                run(copy);
                return false;
            }
            failed |= !ends;
            // A first run may meet chance while it fills a cache. What comes of that is compared like all else.
            before.expected().forEach((step, expected) -> {
                Expectation seen = run.seen().get(step);
                if (seen == null
                        || (expected.value().isPresent()
                                ? !seen.key().equals(expected.key())
                                : seen.key().equals("null"))) {
                    draft = draft.without(step);
                }
            });
            if (draft.ending().flatMap(Ending::message).isPresent()
                    && !run.ending()
                            .flatMap(Ending::message)
                            .equals(draft.ending().flatMap(Ending::message))) {
                draft = draft.withoutMessage();
            }
            return ends && draft.equals(before);
        }
    }

    Stability(Subject subject, Deadline deadline) {
        this.subject = subject;
        this.deadline = deadline;
    }

    List<Draft> check(List<Draft> drafts) {
        drafts.forEach(draft -> trials.add(new Trial(draft)));
        trials.stream().filter(trial -> trial.usual.isByChance()).forEach(this::repeat);
        List<Trial> order = new ArrayList<>(trials);
        Set<Trial> moved = new HashSet<>();
        for (Surroundings place : Surroundings.values()) {
            Collections.reverse(order);
            Map<Trial, TestCase> copies = load(order, place == Surroundings.ABROAD);
            moved.addAll(round(order, copies, place));
            for (int i = 0; place == Surroundings.NEARBY && i < SHUFFLES && !deadline.isPast(0.7); i++) {
                Collections.shuffle(order, random);
                moved.addAll(round(order, copies, place));
            }
        }
        runAlone(moved.stream().anyMatch(trial -> trial.usual.usesStaticState()));
        return trials.stream()
                .filter(trial -> !trial.failed)
                .map(trial -> trial.draft)
                .toList();
    }

    /** Chance must not even show in the path that a test takes. */
    private void repeat(Trial trial) {
        for (int i = 0; i < RUNS_BY_CHANCE && !trial.failed && (i < SHUFFLES || !deadline.isPast(0.7)); i++) {
            Run run = new Run(subject.goals(), trial.draft.test(), Run.COLD_STEPS);
            trial.failed = !run.outcome().equals(trial.usual.outcome())
                    || !run.reached().equals(trial.usual.reached());
        }
    }

    /** Returns the tests that did not go as expected. */
    private List<Trial> round(List<Trial> order, Map<Trial, TestCase> copies, Surroundings place) {
        return place.within(
                random.nextLong(),
                () -> order.stream()
                        .filter(trial -> !trial.failed && !trial.run(Objects.requireNonNull(copies.get(trial))))
                        .toList());
    }

    /**
     * A test may owe its results to what any of several others leave in static fields, which no order shows.
     *
     * @param suspect whether static state has been seen to matter, so that a test that there is no time for must go
     */
    private void runAlone(boolean suspect) {
        boolean matters = suspect;
        for (Trial trial :
                trials.stream().filter(it -> it.usual.usesStaticState()).toList()) {
            if (deadline.isPast(0.7)) {
                trial.failed |= matters;
            } else if (!trial.failed) {
                matters |= !round(List.of(trial), load(List.of(trial), false), Surroundings.NEARBY)
                        .isEmpty();
            }
        }
    }

    private Map<Trial, TestCase> load(List<Trial> tests, boolean assertions) {
        ClassLoader loader = subject.reload().loader();
        loader.setDefaultAssertionStatus(assertions);
        Map<Trial, TestCase> copies = new HashMap<>();
        tests.forEach(trial -> copies.put(trial, Codec.decode(trial.code, loader)));
        return copies;
    }
}
