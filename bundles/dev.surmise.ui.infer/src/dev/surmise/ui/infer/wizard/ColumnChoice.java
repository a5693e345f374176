package dev.surmise.ui.infer.wizard;

import dev.surmise.core.table.Role;
import dev.surmise.traces.reading.ReadingOptions;
import dev.surmise.ui.Forms;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;

/** A list from which to pick the column for one role. Its first item leaves that to the reader. */
final class ColumnChoice {
    private final Combo combo;
    private final boolean mayBeNone;
    private final List<Optional<String>> values = new ArrayList<>();
    private Optional<String> chosen = Optional.empty();

    ColumnChoice(Composite parent, boolean mayBeNone, Runnable changed) {
        this.mayBeNone = mayBeNone;
        combo = new Combo(parent, SWT.READ_ONLY);
        Forms.wide().hint(120, SWT.DEFAULT).applyTo(combo);
        combo.addListener(SWT.Selection, event -> {
            if (combo.getSelectionIndex() >= 0) {
                chosen = values.get(combo.getSelectionIndex());
                changed.run();
            }
        });
    }

    Optional<String> chosen() {
        return chosen;
    }

    void choose(Optional<String> column) {
        chosen = column;
    }

    void setEnabled(boolean enabled) {
        combo.setEnabled(enabled);
    }

    /** Offers the columns, after an item that says what was guessed. */
    void offer(List<String> columns, Optional<Integer> found) {
        String guess = found.map(columns::get).orElse(mayBeNone ? "none" : "unclear");
        offer(columns, chosen.isPresent() ? "Guess" : "Guess (" + guess + ")");
    }

    void offer(List<String> columns, String first) {
        List<String> items = new ArrayList<>();
        values.clear();
        BiConsumer<String, Optional<String>> add = (item, value) -> {
            items.add(item);
            values.add(value);
        };
        add.accept(first, Optional.empty());
        if (mayBeNone) {
            add.accept("None", Optional.of(ReadingOptions.NONE));
        }
        for (int i = 0; i < columns.size(); i++) {
            add.accept(columns.get(i), Optional.of(reference(columns, i)));
        }
        // A remembered column may be gone. It stays in sight, so that the error about it makes sense.
        chosen.filter(it -> !values.contains(chosen)).ifPresent(it -> add.accept(it, chosen));
        if (!items.equals(List.of(combo.getItems()))) {
            combo.setItems(items.toArray(String[]::new));
        }
        combo.select(values.indexOf(chosen));
    }

    /** A heading also fits logs whose columns are in another order. One that could be misread gives way to a number. */
    private static String reference(List<String> columns, int index) {
        String heading = columns.get(index);
        boolean clear = heading.matches("\\p{L}[^,]*")
                && !heading.equals(ReadingOptions.NONE)
                && columns.stream()
                                .map(Role::plain)
                                .filter(Role.plain(heading)::equals)
                                .count()
                        == 1;
        return clear ? heading : String.valueOf(index + 1);
    }
}
