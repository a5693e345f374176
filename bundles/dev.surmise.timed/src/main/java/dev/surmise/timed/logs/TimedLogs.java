package dev.surmise.timed.logs;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.core.table.Row;
import dev.surmise.core.table.Table;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.automata.Scenario;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a timed log: CSV with a row for each event. docs/logs.md describes the forms. */
public final class TimedLogs {
    /** The largest file that a front end should hand over. */
    public static final int MOST_MEGABYTES = 50;

    /** A run whose first number is so large counts from 1970, and not from its own start. */
    private static final BigDecimal EPOCH = BigDecimal.valueOf(1_000_000_000);

    private final Columns columns;
    private final EventNames names;
    private final List<Recording> recordings = new ArrayList<>();
    private final Map<String, Recording> latest = new HashMap<>();

    private TimedLogs(Columns columns, Vocabulary vocabulary) {
        this.columns = columns;
        this.names = new EventNames(columns, vocabulary);
    }

    /** Runs that contradict each other are read too; {@link TimedLog#requireConsistent} finds them. */
    public static TimedLog read(String text, LogFormat format, Vocabulary vocabulary) throws BadInputException {
        Columns columns = Columns.of(text, format);
        Table table = columns.table();
        for (Row row : table.rows()) {
            if (row.cell(columns.time()).isEmpty()) {
                throw row.error("bad-time", "This row has no time.");
            }
        }
        boolean numbers = format.timePattern().isEmpty()
                && Numbers.isNumber(table.rows().get(0).cell(columns.time()));
        Optional<Unit> named = format.unit().or(() -> Numbers.unitOf(table.name(columns.time())));
        if (numbers && named.isEmpty()) {
            Numbers.requireNoDates(table, columns.time());
        }
        Unit unit = named.orElse(vocabulary.unit());
        List<Time> times = numbers
                ? Numbers.read(table.rows(), columns.time(), unit)
                : Timestamps.read(table.rows(), columns.time(), format.timePattern());
        TimedLogs reader = new TimedLogs(columns, vocabulary);
        for (int i = 0; i < times.size(); i++) {
            Time time = times.get(i);
            reader.add(table.rows().get(i), time, numbers && time.value().compareTo(EPOCH) < 0);
        }
        return new TimedLog(reader.recordings.stream().map(Recording::run).toList(), reader.warnings());
    }

    private void add(Row row, Time time, boolean fromZero) throws BadInputException {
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
        recording.advance(time, row.line());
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
        private final String id;
        private final int number;
        private final List<Scenario.Step> steps = new ArrayList<>();
        private final List<Integer> lines = new ArrayList<>();
        private Time now;
        private int line;
        private boolean ended;

        Recording(String id, int number, Time origin) {
            this.id = id;
            this.number = number;
            this.now = origin;
        }

        void advance(Time time, int nextLine) {
            line = nextLine;
            if (time.compareTo(now) > 0) {
                add(new Scenario.Wait(time.minus(now)));
                now = time;
            }
        }

        void add(Scenario.Step step) {
            steps.add(step);
            lines.add(line);
        }

        LoggedRun run() {
            List<Integer> all = new ArrayList<>(lines);
            all.add(line);
            String name = id.isEmpty() ? String.valueOf(number) : id + (number > 1 ? " #" + number : "");
            return new LoggedRun(new Scenario(name, steps), all);
        }
    }
}
