package dev.surmise.ui.learning.launch;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Budget;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.lang.AutomatonBlock;
import dev.surmise.lang.Specifications;
import dev.surmise.timed.learning.Settings;
import dev.surmise.timed.learning.Tuning;
import dev.surmise.timed.logs.LogFormat;
import dev.surmise.timed.logs.Vocabulary;
import dev.surmise.ui.Failures;
import dev.surmise.ui.learning.run.LogSource;
import dev.surmise.ui.learning.run.Subject;
import dev.surmise.ui.wizard.FormPage;
import dev.surmise.worker.Launch;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationType;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;

/** Reads a launch configuration. What is wrong with it is thrown as a message for the user. */
public record LearnConfiguration(ILaunchConfiguration stored) {
    static final String TYPE = "dev.surmise.ui.learning.launch";

    /** The configuration for an automaton, made if there is none yet. */
    static ILaunchConfiguration of(IFile file, String automaton) throws CoreException {
        return of(TYPE, "Learn " + automaton, file, Field.AUTOMATON, automaton);
    }

    /** The configuration of a type for a block of a file, made with this name if there is none yet. */
    public static ILaunchConfiguration of(String typeId, String name, IFile file, Field field, String block)
            throws CoreException {
        ILaunchManager manager = DebugPlugin.getDefault().getLaunchManager();
        ILaunchConfigurationType type = manager.getLaunchConfigurationType(typeId);
        for (ILaunchConfiguration known : manager.getLaunchConfigurations(type)) {
            if (Field.FILE.text(known).equals(file.getFullPath().toString())
                    && field.text(known).equals(block)) {
                return known;
            }
        }
        ILaunchConfigurationWorkingCopy fresh = type.newInstance(null, manager.generateLaunchConfigurationName(name));
        Field.FILE.set(fresh, file.getFullPath().toString());
        field.set(fresh, block);
        fresh.setMappedResources(new IResource[] {file});
        return fresh.doSave();
    }

    public Optional<IFile> existingFile() throws CoreException {
        IResource found = ResourcesPlugin.getWorkspace()
                .getRoot()
                .findMember(Field.FILE.text(stored).strip());
        return found instanceof IFile file ? Optional.of(file) : Optional.empty();
    }

    public IFile file() throws CoreException {
        String path = Field.FILE.text(stored).strip();
        return existingFile()
                .orElseThrow(() -> Failures.refusal(
                        path.isEmpty()
                                ? "Choose a specification."
                                : "There is no file " + path + " in the workspace."));
    }

    AutomatonBlock block() throws CoreException {
        IFile file = file();
        String name = Field.AUTOMATON.text(stored);
        try {
            List<AutomatonBlock> blocks = Specifications.parse(file.readString()).automata().stream()
                    .filter(block -> name.isEmpty() || block.name().equals(name))
                    .toList();
            if (blocks.size() != 1) {
                throw Failures.refusal(file.getName()
                        + (blocks.isEmpty() ? " has no automaton " + name : " has several automata. Name one")
                                .stripTrailing()
                        + ".");
            }
            if (blocks.get(0).system().isEmpty() && testsSystem()) {
                throw Failures.refusal(
                        blocks.get(0).name()
                                + " has nothing to learn from. Give it a line such as 'system com.acme.Adapter', or right-click a log to learn from that.");
            }
            return blocks.get(0);
        } catch (BadInputException e) {
            throw Failures.refusal(file, e);
        }
    }

    Subject subject(AutomatonBlock block) throws CoreException {
        if (!testsSystem() && savedRun().isPresent()) {
            throw Failures.refusal("Only a run that tests a system can be saved or resumed.");
        }
        return new Subject(
                file(),
                block.name(),
                testsSystem() ? block.system() : Optional.empty(),
                block.automaton(),
                settings(),
                answerTimeout(),
                log(block.vocabulary()),
                savedRun());
    }

    private boolean testsSystem() throws CoreException {
        return Field.LOG.text(stored).isBlank()
                || !Field.WITH_SYSTEM.text(stored).isEmpty();
    }

    Optional<LogSource> log(Vocabulary vocabulary) throws CoreException {
        Optional<IFile> file = Field.LOG.read(
                stored, "a file in the workspace", path -> inWorkspace(path).filter(IFile::exists));
        LogFormat format = new LogFormat(
                text(Field.RUN_COLUMN),
                text(Field.TIME_COLUMN),
                text(Field.EVENT_COLUMN),
                text(Field.DIRECTION_COLUMN),
                Field.TIME_UNIT.read(stored, "one of " + Unit.symbols(), Unit::of),
                text(Field.TIME_FORMAT));
        Optional<Time> tolerance = Field.LOG_TOLERANCE.read(stored, "a time such as 5ms, or 0", Time::parse);
        return file.map(it -> new LogSource(it, format, tolerance, vocabulary));
    }

    Optional<IFile> savedRun() throws CoreException {
        return Field.SAVED_RUN.read(
                stored,
                "a path in a folder of the workspace, such as /shop/Token.run",
                path -> inWorkspace(path).filter(file -> file.getParent().isAccessible()));
    }

    private static Optional<IFile> inWorkspace(String path) {
        return Optional.of(IPath.fromPortableString(path))
                .filter(it -> it.segmentCount() > 1)
                .map(ResourcesPlugin.getWorkspace().getRoot()::getFile);
    }

    private Optional<String> text(Field field) throws CoreException {
        return field.read(stored, "text", Optional::of);
    }

    public Duration answerTimeout() throws CoreException {
        return duration(Field.ANSWER_TIMEOUT).orElse(Launch.DEFAULT_ANSWER_TIMEOUT);
    }

    public Settings settings() throws CoreException {
        Settings usual = Settings.defaults();
        Budget budget = new Budget(
                count(Field.MOST_TESTS, Long.MAX_VALUE),
                count(Field.MOST_INPUTS, Long.MAX_VALUE),
                duration(Field.TIME_LIMIT));
        Optional<Time> horizon = Field.HORIZON.read(
                stored, "a time such as 2h", text -> Time.parse(text).filter(time -> !time.isZero()));
        long seed = Field.SEED.read(stored, "a whole number", FormPage::seed).orElse(usual.seed());
        return new Settings(seed, budget, horizon, usual.threads(), tuning());
    }

    private Tuning tuning() throws CoreException {
        Tuning usual = Tuning.DEFAULT;
        try {
            return new Tuning(
                    (int) count(Field.POPULATION, usual.population()),
                    (int) count(Field.GENERATIONS, usual.generations()),
                    (int) count(Field.WALK_LENGTH, usual.walkLength()),
                    weight(Field.FAIL_WEIGHT, usual.failWeight()),
                    weight(Field.STEP_WEIGHT, usual.stepWeight()),
                    weight(Field.OUTPUT_WEIGHT, usual.outputWeight()),
                    weight(Field.SIZE_WEIGHT, usual.sizeWeight()));
        } catch (IllegalArgumentException e) {
            throw Failures.refusal(e.getMessage());
        }
    }

    private long count(Field field, long usual) throws CoreException {
        return field.read(
                        stored,
                        "a whole number of at most nine digits",
                        text -> Optional.of(text)
                                .filter(it -> it.matches("\\d{1,9}"))
                                .map(Long::valueOf))
                .orElse(usual);
    }

    private double weight(Field field, double usual) throws CoreException {
        return field.read(
                        stored,
                        "a number such as 0.5",
                        text -> Optional.of(text)
                                .filter(it -> it.matches("\\d+(\\.\\d+)?"))
                                .map(Double::valueOf))
                .orElse(usual);
    }

    private Optional<Duration> duration(Field field) throws CoreException {
        return field.read(stored, "a time such as 30s", text -> Time.parse(text).flatMap(Time::asTimeLimit));
    }
}
