package dev.surmise.ui.infer.wizard;

import dev.surmise.ui.infer.source.Driver;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** The project's tests and main classes. Any number of tests can be ticked, or else one main class. */
final class DriverTable {
    private final Table table;
    private List<Driver> drivers = List.of();

    DriverTable(Composite parent, String recorded, Runnable changed) {
        table = new Table(parent, SWT.BORDER | SWT.CHECK | SWT.FULL_SELECTION);
        table.setHeaderVisible(true);
        Stream.of("Class to run", "Kind", "Mentions " + recorded)
                .forEach(heading -> new TableColumn(table, SWT.NONE).setText(heading));
        table.addListener(SWT.Selection, event -> {
            if (event.detail == SWT.CHECK) {
                keepOneKind(table.indexOf((TableItem) event.item));
                changed.run();
            }
        });
    }

    Table control() {
        return table;
    }

    /** Ticks what was ticked the last time, or else the tests that name the class, or else such a main class. */
    void show(List<Driver> found, List<String> remembered) {
        drivers = found;
        List<Driver> ticked = Stream.of(
                        found.stream().filter(it -> remembered.contains(it.key())),
                        found.stream().filter(it -> it.mentions() && it.test()),
                        found.stream().filter(Driver::mentions).limit(1))
                .map(Stream::toList)
                .filter(it -> !it.isEmpty())
                .findFirst()
                .orElse(List.of());
        for (Driver driver : found) {
            TableItem item = new TableItem(table, SWT.NONE);
            item.setText(
                    new String[] {driver.name(), driver.test() ? "Tests" : "Main class", driver.mentions() ? "Yes" : ""
                    });
            item.setChecked(ticked.contains(driver));
        }
        Stream.of(table.getColumns()).forEach(TableColumn::pack);
    }

    boolean isEmpty() {
        return drivers.isEmpty();
    }

    List<Driver> ticked() {
        return IntStream.range(0, drivers.size())
                .filter(index -> table.getItem(index).getChecked())
                .mapToObj(drivers::get)
                .toList();
    }

    private void keepOneKind(int clicked) {
        for (int other = 0; other < drivers.size() && table.getItem(clicked).getChecked(); other++) {
            if (other != clicked
                    && !(drivers.get(other).test() && drivers.get(clicked).test())) {
                table.getItem(other).setChecked(false);
            }
        }
    }
}
