package dev.surmise.testgen.internal.search;

import dev.surmise.api.InputGenerator;
import dev.surmise.testgen.TestTask;
import dev.surmise.testgen.internal.execution.Execution;
import dev.surmise.testgen.internal.execution.Executor;
import dev.surmise.testgen.internal.execution.Unfit;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.runtime.Abort;
import dev.surmise.testgen.internal.runtime.Meter;
import dev.surmise.testgen.internal.runtime.Probes;
import dev.surmise.testgen.internal.subject.Subject;
import dev.surmise.testgen.internal.values.Catalog;
import dev.surmise.testgen.internal.values.Factory;
import dev.surmise.testgen.internal.values.Variation;
import dev.surmise.traces.machines.StateMachine;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** A many-objective search for tests. It depends on its seed alone, and on what the code under test does. */
public final class Search {
    private static final int FRESH_FOR_EACH_TARGET = 20;
    private static final double FRESH = 0.06;
    private static final double SUBSTITUTED = 0.2;
    private static final int LARGEST = 6000;
    private static final long LEAST_PATIENCE = 300_000;
    private static final int PATIENCE_PER_EFFORT = 3;

    private final Random random;
    private final Catalog catalog;
    private final Executor executor;
    private final Factory factory;
    private final Variation variation;
    private final Sequences sequences;
    private final Mutator mutator;
    private final Substitution substitution;
    private final Archive archive;
    private final Observer observer;
    private final List<Operation> targets;
    private final Optional<String> obstacle;
    private final Set<Operation> avoided = new HashSet<>();
    private final Set<Operation> struck = new HashSet<>();
    private long evaluations;
    private long lastGain;

    /** Is told of tests on the search's thread. */
    public interface Observer {
        /** The test is now the best for some goal. */
        void archived(TestCase test);

        /** Its last step has ended with an error or an abort. */
        void crashed(TestCase test, Throwable cause);
    }

    public Search(
            Subject subject,
            TestTask task,
            List<InputGenerator<?>> generators,
            List<StateMachine> models,
            Observer observer) {
        this.observer = observer;
        random = new FastRandom(task.seed());
        catalog = new Catalog(subject);
        Aim aim = new Aim(subject, catalog, task.methods());
        targets = aim.targets();
        obstacle = aim.obstacle();
        executor = new Executor(subject.goals());
        factory = new Factory(catalog, subject.goals(), generators, random);
        variation = new Variation(factory, random);
        sequences = new Sequences(catalog, factory, targets, models, random);
        mutator = new Mutator(catalog, sequences, variation, random);
        substitution = new Substitution(factory, random, task.structuredInputs());
        archive = new Archive(subject.goals(), aim::counts, random);
    }

    /** Why there is nothing to try, if that is so. */
    public Optional<String> obstacle() {
        return obstacle;
    }

    /** Tries one test. */
    public void step() {
        evaluations++;
        if (obstacle.isPresent()) {
            return;
        }
        boolean fresh = evaluations <= (long) FRESH_FOR_EACH_TARGET * targets.size() || random.nextDouble() < FRESH;
        TestCase test;
        try {
            test = (fresh ? Optional.<Archive.Parent>empty() : archive.select())
                    .map(this::breed)
                    .orElseGet(sequences::fresh);
        } catch (TypeNotPresentException | NoClassDefFoundError e) {
            // A type on the way names an optional dependency that is not there.
            return;
        }
        if (!isAvoided(test)) {
            seed(test);
        }
    }

    private TestCase breed(Archive.Parent parent) {
        Individual individual = parent.individual();
        Optional<TestCase> substituted = random.nextDouble() < SUBSTITUTED
                ? substitution.apply(individual.comparisons(executor::run), sequences.site(individual.test(), 0, 0))
                : Optional.empty();
        return substituted.orElseGet(() -> mutator.mutate(
                parent, () -> archive.select().orElse(parent).individual().test()));
    }

    /** Runs a test, and keeps it if it helps. It is cut after the call that throws. */
    @SuppressWarnings("ReferenceEquality") // An equal call in the step's arguments is another call.
    public void seed(TestCase test) {
        Execution execution = executor.run(test);
        if (execution.thrower().isEmpty()) {
            offer(test, execution);
            return;
        }
        int done = execution.results().size();
        Value.Call thrower = execution.thrower().get();
        Throwable thrown = execution.thrown().orElseThrow();
        TestCase cut = test.first(done).insert(done, thrower);
        boolean inArguments = thrower != test.steps().get(done);
        if (inArguments || !catalog.isOwn(thrower.operation()) || done == 0) {
            factory.blame(thrower.operation());
        }
        if (execution.crashed()) {
            crashed(cut, thrown);
        } else if (!inArguments) {
            offer(cut, execution);
        } else if (catalog.isOwn(thrower.operation())) {
            seed(cut);
        }
        // The steps before it may have reached something that counts for more without the exception.
        if (done > 0 && random.nextInt(4) == 0) {
            seed(test.first(done));
        }
    }

    private void crashed(TestCase test, Throwable cause) {
        if (cause instanceof Unfit || (cause instanceof Abort abort && abort.kind() == Abort.Kind.COSTLY)) {
            return;
        }
        Operation last = test.last().operation();
        if (cause instanceof OutOfMemoryError) {
            factory.tame(last);
        }
        if (catalog.isOwn(last) || Probes.touched() > 0) {
            observer.crashed(test, cause);
        }
    }

    private void offer(TestCase test, Execution execution) {
        BitSet objects = new BitSet();
        for (int step = 0; step < execution.results().size(); step++) {
            Object result = execution.results().get(step);
            objects.set(step, result != null && catalog.hasOwnCode(result));
        }
        Individual individual = new Individual(
                test,
                execution.thrown().isPresent(),
                objects,
                Math.max(0, Executor.STEPS - Meter.stepsLeft()) + Meter.charged());
        Archive.Gain gain = individual.size() > LARGEST ? Archive.Gain.NONE : archive.offer(individual);
        if (gain == Archive.Gain.NEW) {
            lastGain = evaluations;
            factory.reward(test);
            variation.remember(test);
        }
        if (gain != Archive.Gain.NONE) {
            observer.archived(test);
        }
    }

    /** After a hang or a crash in an operation, it gets small numbers only. After a second one it is not called. */
    public void avoid(Operation operation) {
        factory.tame(operation);
        if (!struck.add(operation)) {
            avoided.add(operation);
        }
    }

    private boolean isAvoided(TestCase test) {
        boolean[] found = new boolean[1];
        if (!avoided.isEmpty()) {
            test.visit(value -> found[0] |= value instanceof Value.Call call && avoided.contains(call.operation()));
        }
        return found[0];
    }

    /** Whether every branch is covered, and no other goal has been reached for long. Some of those never can be. */
    public boolean isExhausted() {
        return archive.coveredBranches() == archive.branches()
                && evaluations - lastGain > Math.max(LEAST_PATIENCE, PATIENCE_PER_EFFORT * lastGain);
    }

    public long evaluations() {
        return evaluations;
    }

    public int coveredBranches() {
        return archive.coveredBranches();
    }

    public int branches() {
        return archive.branches();
    }

    /** The best test for each goal that has been reached. */
    public List<TestCase> archive() {
        return archive.tests();
    }
}
