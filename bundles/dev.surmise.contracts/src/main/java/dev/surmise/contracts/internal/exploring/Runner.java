package dev.surmise.contracts.internal.exploring;

import dev.surmise.contracts.internal.checks.Call;
import dev.surmise.contracts.internal.checks.Inspector;
import dev.surmise.testgen.internal.child.Workshop;
import dev.surmise.testgen.internal.execution.Execution;
import dev.surmise.testgen.internal.execution.Executor;
import dev.surmise.testgen.internal.execution.Unfit;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.runtime.Faults;
import dev.surmise.testgen.internal.runtime.Meter;
import dev.surmise.testgen.internal.subject.Subject;
import java.lang.reflect.Member;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Runs tests, and copies the states around some of their calls. A test goes on after an exception. */
public final class Runner {
    /** About how many objects can be copied in the time of one step of a test, and how many steps of metered code in that of one. */
    private static final int STEP = 6;

    private static final int METERED = 20;

    private final Workshop workshop;
    private final Subject subject;
    private final Executor executor;
    private final Inspector bare;
    private Inspector inspector;
    private long work;
    private long oversized;

    /** How a test has gone. */
    public record Ending(BitSet threw, OptionalInt crashed) {}

    public Runner(Workshop workshop, Subject subject) {
        this.workshop = workshop;
        this.subject = subject;
        executor = new Executor(subject.goals());
        bare = new Inspector(subject.type());
        inspector = bare;
    }

    /** These are asked around each call from now on. */
    public void ask(List<String> observers) {
        inspector = new Inspector(subject.type(), observers.toArray(String[]::new));
    }

    /** A measure of the time so far that is the same in each run. */
    public long work() {
        return work;
    }

    /** How many calls were not observed, since there was too much to copy. */
    public long oversized() {
        return oversized;
    }

    /** Observes the calls of one routine from some step on, with a planted fault on or {@link Faults#NONE}. */
    public Ending observe(TestCase test, Routine routine, int from, int fault, Consumer<Observation> sink) {
        return run(
                test,
                fault == Faults.NONE,
                step -> step >= from && routine.isCalledBy(test.steps().get(step))
                        ? new Around(test, step, routine, fault, sink)
                        : null);
    }

    /** Observes the calls of several routines. */
    public Ending observe(TestCase test, Map<Member, Routine> routines, BiConsumer<Routine, Observation> sink) {
        return run(test, true, step -> {
            Routine routine = routines.get(test.steps().get(step).operation().member());
            return routine == null
                    ? null
                    : new Around(test, step, routine, Faults.NONE, seen -> sink.accept(routine, seen));
        });
    }

    /** Looks at the object of the class that each of some steps has made or was called on, if it has returned. */
    public Ending look(TestCase test, IntPredicate steps, Consumer<Observation> sink) {
        return run(test, true, step -> steps.test(step) ? new After(test, step, sink) : null);
    }

    /** Without the steps before the last that throw, and those that need them. */
    public TestCase withoutFailures(TestCase test) {
        BitSet threw = look(test, step -> false, seen -> {}).threw();
        TestCase clean = test;
        for (int step = threw.previousSetBit(test.length() - 2); step >= 0; step = threw.previousSetBit(step - 1)) {
            clean = clean.remove(step);
        }
        return clean;
    }

    private interface Witnesses {
        @Nullable
        Pending of(int step);
    }

    /** Hands on what it has seen once the step is over, so that no limit of the step's falls on that. */
    private interface Pending extends Executor.Witness {
        void deliver();
    }

    private Ending run(TestCase test, boolean sound, Witnesses witnesses) {
        BitSet threw = new BitSet();
        int[] crashed = {-1};
        workshop.attempt(() -> {
            List<@Nullable Object> results = new ArrayList<>();
            for (int step = 0; step < test.length() && crashed[0] < 0; step++) {
                Pending witness = witnesses.of(step);
                executor.begin(Executor.STEPS);
                Optional<Execution> failure = executor.step(test.steps().get(step), results, witness);
                Faults.stop();
                work += STEP + (Executor.STEPS - Math.max(0, Meter.stepsLeft())) / METERED;
                Throwable thrown = failure.flatMap(Execution::thrown).orElse(null);
                if (thrown instanceof Error && !(thrown instanceof Unfit)) {
                    crashed[0] = step;
                    work += Executor.STEPS / METERED;
                    if (sound && threw.isEmpty() && failure.get().crashed() && subject.equals(workshop.subject())) {
                        // The call that has crashed may be one in the arguments.
                        workshop.crashed(
                                test.first(step)
                                        .insert(step, failure.get().thrower().orElseThrow()),
                                thrown);
                    }
                } else if (witness != null) {
                    // Clauses may call a comparator or a hash function.
                    executor.begin(Long.MAX_VALUE);
                    witness.deliver();
                }
                if (failure.isPresent()) {
                    threw.set(step);
                    results.add(null);
                }
            }
        });
        executor.begin(Long.MAX_VALUE);
        return new Ending(threw, crashed[0] < 0 ? OptionalInt.empty() : OptionalInt.of(crashed[0]));
    }

    private final class Around implements Pending {
        private final TestCase test;
        private final int step;
        private final Routine routine;
        private final int fault;
        private final Consumer<Observation> sink;
        private final Call call = inspector.call();
        private @Nullable Observation seen;

        Around(TestCase test, int step, Routine routine, int fault, Consumer<Observation> sink) {
            this.test = test;
            this.step = step;
            this.routine = routine;
            this.fault = fault;
            this.sink = sink;
        }

        @Override
        public void before(@Nullable Object receiver, @Nullable Object[] arguments) {
            if (routine.hasReceiver()) {
                call.with(Call.THIS, receiver);
            }
            for (int i = 0; i < arguments.length; i++) {
                call.with(routine.parameters().get(i), arguments[i]);
            }
            call.start();
            Faults.record();
            Faults.activate(fault);
        }

        @Override
        public void returned(@Nullable Object result) {
            BitSet infected = Faults.stop();
            seen = new Observation(test, step, call.returned(result), Faults.path(), infected);
        }

        @Override
        public void threw(Throwable thrown) {
            BitSet infected = Faults.stop();
            seen = thrown instanceof Error
                    ? null
                    : new Observation(test, step, call.threw(thrown), Faults.path(), infected);
        }

        @Override
        public void deliver() {
            work += call.size();
            oversized += call.isWhole() ? 0 : 1;
            if (seen != null && call.isWhole()) {
                sink.accept(seen);
            }
        }
    }

    private final class After implements Pending {
        private final TestCase test;
        private final int step;
        private final Consumer<Observation> sink;
        private @Nullable Object object;
        private @Nullable Call call;

        After(TestCase test, int step, Consumer<Observation> sink) {
            this.test = test;
            this.step = step;
            this.sink = sink;
        }

        @Override
        public void before(@Nullable Object receiver, @Nullable Object[] arguments) {
            object = receiver;
        }

        @Override
        public void returned(@Nullable Object result) {
            Object made = subject.type().isInstance(object) ? object : result;
            call = subject.type().isInstance(made) ? bare.look(made) : null;
        }

        @Override
        public void threw(Throwable thrown) {
            call = null;
        }

        @Override
        public void deliver() {
            if (call != null) {
                work += call.size();
                if (call.isWhole()) {
                    sink.accept(new Observation(test, step, call, 0, new BitSet()));
                }
            }
        }
    }
}
