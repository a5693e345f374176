package dev.surmise.timed.logs;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Heap;
import dev.surmise.core.Problem;
import dev.surmise.core.table.Row;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.automata.Scenario;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;

/** Reads a timed log: CSV with a row for each event. docs/logs.md describes the forms. */
public final class TimedLogs {
    /** The largest file that a front end should hand over. */
    public static final int MOST_MEGABYTES = 50;

    /** A run whose first number is so large counts from 1970, and not from its own start. */
    private static final BigDecimal EPOCH = BigDecimal.valueOf(1_000_000_000);

    private static final int MOST_SHARED_WAITS = 100_000;

    private final Columns columns;
    private final EventNames names;
    private final Queue<Recording> recordings = new ArrayDeque<>();
    private final Map<String, Recording> latest = new HashMap<>();

    /** Most waits recur, and a long log has millions. */
    private final Map<Time, Scenario.Wait> waits = new HashMap<>();

    private int rows;

    private TimedLogs(Columns columns, Vocabulary vocabulary) {
        this.columns = columns;
        this.names = new EventNames(columns, vocabulary);
    }

    /** Runs that contradict each other are read too; {@link TimedLog#requireConsistent} finds them. */
    public static TimedLog read(String text, LogFormat format, Vocabulary vocabulary) throws BadInputException {
        return Heap.fit(() -> read(Columns.of(text, format), format, vocabulary));
    }

    private static TimedLog read(Columns columns, LogFormat format, Vocabulary vocabulary) throws BadInputException {
        boolean numbers = format.timePattern().isEmpty() && Numbers.isNumber(columns.timeIn(columns.firstRow()));
        TimedLogs reader = new TimedLogs(columns, vocabulary);
        if (numbers) {
            Optional<Unit> named =
                    format.unit().or(() -> Numbers.unitOf(columns.table().name(columns.time())));
            if (named.isEmpty()) {
                Numbers.requireNoDates(columns);
            }
            Numbers times = new Numbers(columns, named.orElse(vocabulary.unit()));
            columns.rows().forEach(row -> {
                Time time = times.read(row);
                reader.add(row, time, time.value().compareTo(EPOCH) < 0);
            });
        } else {
            Iterator<Time> times =
                    Timestamps.read(columns, format.timePattern()).iterator();
            columns.rows().forEach(row -> reader.add(row, times.next(), false));
        }
        return reader.finish();
    }

    private TimedLog finish() {
        List<Problem> warnings = warnings();
        List<LoggedRun> runs = new ArrayList<>(recordings.size());
        latest.clear();
        // Each is let go at once, so that the steps are never held twice.
        while (!recordings.isEmpty()) {
            Heap.requireRoom(runs.size());
            runs.add(recordings.remove().run());
        }
        return new TimedLog(runs, warnings);
    }

    private Scenario.Wait waitOf(Time time) {
        return waits.size() < MOST_SHARED_WAITS
                ? waits.computeIfAbsent(time, Scenario.Wait::new)
                : waits.getOrDefault(time, new Scenario.Wait(time));
    }

    private void add(Row row, Time time, boolean fromZero) throws BadInputException {
        Heap.requireRoom(rows++);
        String id = columns.run().isPresent() ? Columns.name(row, columns.run().get()) : "";
        if (columns.run().filter(row::lacks).isPresent()) {
            throw row.error("missing-run", "This row does not name its run.");
        }
        Recording recording = latest.get(id);
        boolean starts = names.starts(row);
        if (recording == null || recording.ended || starts) {
            int number = recording == null ? 1 : recording.number + 1;
            recording = new Recording(id, number, starts || !fromZero ? time : Time.ZERO);
            latest.put(id, recording);
            recordings.add(recording);
        }
        if (time.compareTo(recording.now) < 0) {
            throw row.error(
                    "time-goes-back",
                    "This row is earlier than line " + recording.line + " of the same run. Sort the rows by time, "
                            + "oldest first" + (columns.run().isPresent() ? "." : ", or name the run column."));
        }
        recording.line = row.line();
        if (time.compareTo(recording.now) > 0) {
            recording.add(waitOf(time.minus(recording.now)));
            recording.now = time;
        }
        if (names.ends(row)) {
            recording.ended = true;
        } else if (!starts) {
            recording.add(names.step(row));
        }
    }

    private List<Problem> warnings() {
        List<Problem> warnings = new ArrayList<>(names.warnings());
        if (columns.run().isEmpty()
                && recordings.size() == 1
                && !columns.unused().isEmpty()) {
            warnings.add(new Problem(
                    Problem.Severity.WARNING,
                    "one-run",
                    "The log is read as one run. If one of the other columns ("
                            + columns.table().names(columns.unused())
                            + ") tells runs apart, name it as the run column.",
                    Optional.empty()));
        }
        return warnings;
    }

    private static final class Recording {
        private static final int FIRST_CAPACITY = 4;

        private final String id;
        private final int number;
        private final List<Scenario.Step> steps = new ArrayList<>(FIRST_CAPACITY);
        private int[] lines = new int[FIRST_CAPACITY];
        private Time now;
        private int line;
        private boolean ended;

        Recording(String id, int number, Time origin) {
            this.id = id;
            this.number = number;
            this.now = origin;
        }

        void add(Scenario.Step step) {
            if (steps.size() == lines.length) {
                lines = Arrays.copyOf(lines, lines.length + lines.length / 2);
            }
            lines[steps.size()] = line;
            steps.add(step);
        }

        LoggedRun run() {
            int[] all = Arrays.copyOf(lines, steps.size() + 1);
            all[steps.size()] = line;
            String name = id.isEmpty() ? String.valueOf(number) : id + (number > 1 ? " #" + number : "");
            return new LoggedRun(new Scenario(name, steps), new LineNumbers(all));
        }
    }
}
