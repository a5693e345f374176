package dev.surmise.ui.infer.wizard;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.logs.LogFormat;
import dev.surmise.ui.wizard.FormPage;
import dev.surmise.ui.wizard.Memory;
import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** Asks for what cannot be told from a timed log. */
final class TimedLogPage extends FormPage {
    private static final String COLUMN = "guessed; a heading, or a number from 1";

    private final Memory memory;
    private Text run;
    private Text time;
    private Text event;
    private Text direction;
    private Text unit;
    private Text pattern;
    private Text tolerance;

    TimedLogPage(Memory memory) {
        super("Timed Logs", "Fill in only what cannot be told from the logs.");
        this.memory = memory;
    }

    @Override
    protected void fill(Composite form) {
        run = add(form, "runColumn", "&Run column:", COLUMN);
        time = add(form, "timeColumn", "&Time column:", COLUMN);
        event = add(form, "eventColumn", "&Event column:", COLUMN);
        direction = add(form, "directionColumn", "&Direction column:", COLUMN);
        unit = add(form, "unit", "Time &unit:", "the one in the heading, or the command's");
        pattern = add(form, "timeFormat", "Time f&ormat:", "a usual one, or such as dd/MM/yyyy HH:mm:ss");
        tolerance = add(form, "tolerance", "&Log tolerance:", "none, or how late an output may be logged, such as 5ms");
        validate();
    }

    private Text add(Composite form, String key, String label, String hint) {
        return field(form, label, hint, memory, key, this::validate);
    }

    private void validate() {
        judge(value(unit)
                .filter(it -> Unit.of(it).isEmpty())
                .map(it -> "Enter one of " + Unit.symbols() + " as the unit, or none.")
                .or(() -> value(tolerance)
                        .filter(it -> tolerance().isEmpty())
                        .map(it -> "Enter a tolerance such as 5ms, or none.")));
    }

    LogFormat format() {
        return new LogFormat(
                value(run),
                value(time),
                value(event),
                value(direction),
                value(unit).flatMap(Unit::of),
                value(pattern));
    }

    Optional<Time> tolerance() {
        return value(tolerance).flatMap(Time::parse);
    }
}
