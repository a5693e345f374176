package dev.surmise.lang.checking;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.core.Printable;
import dev.surmise.core.Problem;
import dev.surmise.core.Words;
import dev.surmise.core.text.Lines;
import dev.surmise.lang.AutomatonBlock;
import dev.surmise.lang.RegexBlock;
import dev.surmise.lang.Specification;
import dev.surmise.lang.Specifications;
import dev.surmise.lang.editing.RegexSketch;
import dev.surmise.lang.internal.Names;
import dev.surmise.regex.Example;
import dev.surmise.regex.ExampleChecker;
import dev.surmise.regex.Regex;
import dev.surmise.timed.automata.SilentLoopException;
import dev.surmise.timed.checking.Checker;
import dev.surmise.timed.learning.Effort;
import dev.surmise.timed.learning.Settings;
import dev.surmise.timed.learning.Task;
import dev.surmise.timed.logs.LoggedRun;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.SystemSource;
import dev.surmise.worker.SystemUnderTest;
import dev.surmise.worker.Systems;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Checks the blocks of a specification. The command line, JUnit and Eclipse all show these reports. */
public final class SpecCheck {

    private final Specification specification;
    private final Optional<String> text;
    private @Nullable Source source;

    /** Says how to run a system. It is asked only for a block that has something to test. */
    @FunctionalInterface
    public interface Launcher<E extends Exception> {
        Launch of(SystemSource system) throws BadInputException, E;
    }

    /** @param text what it was read from, if that was a {@code .surmise} file */
    public SpecCheck(Specification specification, Optional<String> text) {
        this.specification = specification;
        this.text = text;
    }

    public static SpecCheck of(String text) throws BadInputException {
        return new SpecCheck(Specifications.parse(text), Optional.of(text));
    }

    /**
     * The block with this name, or else all of them.
     *
     * @throws BadInputException if they would give no test, so that such a check cannot pass
     */
    public Specification blocks(Optional<String> name) throws BadInputException {
        Predicate<String> wanted = it -> name.map(it::equals).orElse(true);
        List<AutomatonBlock> automata = specification.automata().stream()
                .filter(it -> wanted.test(it.name()))
                .toList();
        List<RegexBlock> regexes = specification.regexes().stream()
                .filter(it -> wanted.test(it.name()))
                .toList();
        List<NamedMachine> machines = specification.machines().stream()
                .filter(it -> wanted.test(it.name()))
                .toList();
        boolean untestable = automata.isEmpty()
                && regexes.stream().allMatch(it -> it.examples().isEmpty());
        if (untestable && !machines.isEmpty()) {
            throw new BadInputException("state-machine", needsTraces(machines.get(0)));
        } else if (automata.isEmpty() && regexes.isEmpty() && name.isPresent()) {
            throw new BadInputException("no-block", "The file has no block " + Names.show(name.get()) + ".");
        } else if (untestable) {
            throw new BadInputException(
                    "nothing-to-check", "There is nothing to check: no automaton, and no regex with examples.");
        }
        return new Specification(automata, machines, regexes, List.of());
    }

    /** Checks the block with this name, or else all of them. The watcher is given an automaton's name after each test. */
    public <E extends Exception> List<BlockReport> all(
            Optional<String> name,
            Launcher<E> launcher,
            Settings settings,
            BiConsumer<String, Effort> watcher,
            Cancellation cancellation)
            throws BadInputException, E {
        Specification blocks = blocks(name);
        List<BlockReport> reports = new ArrayList<>();
        for (AutomatonBlock block : blocks.automata()) {
            reports.add(test(block, launcher, settings, effort -> watcher.accept(block.name(), effort), cancellation));
        }
        blocks.regexes().forEach(block -> reports.add(examples(block)));
        blocks.machines().forEach(machine -> reports.add(skipped(machine)));
        return reports;
    }

    /** Starts the block's system, tests it, and ends it. Whatever goes wrong is in the report. */
    public <E extends Exception> BlockReport test(
            AutomatonBlock block,
            Launcher<E> launcher,
            Settings settings,
            Consumer<Effort> watcher,
            Cancellation cancellation)
            throws E {
        Places places = new Places(block, source());
        if (block.automaton().isEmpty() && block.scenarios().isEmpty()) {
            return untested(
                    places,
                    Status.REFUSED,
                    Printable.visible(block.name())
                            + " has no locations and no scenarios. Learn it first, and keep the result in the spec.");
        } else if (block.system().isEmpty()) {
            return untested(
                    places,
                    Status.REFUSED,
                    Printable.visible(block.name())
                            + " has no system to test. Give it a line such as 'system com.acme.Adapter'.");
        }
        try (SystemUnderTest system =
                Systems.start(block.system().get(), launcher.of(block.system().get()))) {
            Task task = new Task(block.name(), block.automaton(), block.scenarios());
            return new SystemReport(places, Checker.check(task, system, settings, watcher, cancellation)).report();
        } catch (BadInputException e) {
            return untested(places, Status.REFUSED, String.valueOf(e.getMessage()));
        } catch (SystemFailure e) {
            return untested(places, Status.SYSTEM_FAILED, String.valueOf(e.getMessage()));
        } catch (CancellationException e) {
            return untested(places, Status.STOPPED, "Stopped early.");
        }
    }

    /** Holds a regex against its examples. Its oracle is not asked. */
    public BlockReport examples(RegexBlock block) {
        Lines lines = source().lines();
        RegexSketch sketch = Objects.requireNonNull(source().regexes().get(block.name()));
        Optional<Regex> regex = block.regex().filter(ExampleChecker::canRun);
        Optional<Problem.Range> whole = Optional.of(lines.range(sketch.whole().offset(), "regex".length()));
        if (regex.isEmpty() && !block.examples().isEmpty()) {
            String cause = block.pattern().isEmpty()
                    ? " has no pattern yet. Repair it first."
                    : " has too many ways to match nothing, so it cannot be tried in a bounded time.";
            return new BlockReport(
                    block.name(),
                    whole,
                    List.of(Item.of("the pattern", whole, Status.REFUSED, Printable.visible(block.name()) + cause)),
                    Printable.visible(block.name()) + " was not tested.");
        }
        List<Item> items = new ArrayList<>();
        for (Example example : block.examples()) {
            Optional<String> failure = example.failure(regex.orElseThrow());
            items.add(Item.of(
                    example instanceof Example.Verdict verdict
                            ? (verdict.accepted() ? "accepts " : "rejects ") + Names.quote(verdict.text())
                            : ((Example.Call) example).expectation().description(),
                    Optional.of(sketch.examples().get(items.size()).in(lines)),
                    failure.isPresent() ? Status.FAILED : Status.PASSED,
                    failure.map(Printable::abridged).orElse("")));
        }
        long failed = items.stream().filter(it -> it.status().isProblem()).count();
        String summary = items.isEmpty()
                ? " has no examples."
                : (failed == 0 ? " agrees with " : " fails " + failed + " of ") + Words.count(items.size(), "example")
                        + ".";
        boolean oracle = block.oracle().isPresent() || block.like().isPresent();
        return new BlockReport(
                block.name(),
                whole,
                items,
                Printable.visible(block.name()) + summary + (oracle ? " Its oracle was not asked." : ""));
    }

    /** Holds the runs of a log against a block's automaton. */
    public LogReport log(AutomatonBlock block, List<LoggedRun> runs) throws BadInputException {
        try {
            return LogReport.of(new Places(block, source()), runs);
        } catch (SilentLoopException e) {
            throw new BadInputException("silent-loop", String.valueOf(e.getMessage()));
        }
    }

    /** For a state machine among blocks that can be tested. */
    public static BlockReport skipped(NamedMachine machine) {
        String reason = needsTraces(machine);
        return new BlockReport(
                machine.name(),
                Optional.empty(),
                List.of(Item.of("the traces", Optional.empty(), Status.UNTESTED, reason)),
                reason);
    }

    private synchronized Source source() {
        if (source == null) {
            source = text.map(Source::of).orElse(Source.NONE);
        }
        return source;
    }

    private static String needsTraces(NamedMachine machine) {
        return Printable.visible(machine.name())
                + " is a state machine, which has no system to test. Check traces against it with 'surmise check --traces'.";
    }

    private static BlockReport untested(Places places, Status status, String message) {
        String name = places.block().name();
        return new BlockReport(
                name,
                places.whole(),
                List.of(Item.of("the system", places.whole(), status, message)),
                Printable.visible(name) + " was not tested.");
    }
}
