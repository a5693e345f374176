package dev.surmise.testgen.internal.inputs;

import static dev.surmise.core.Lot.pick;

import dev.surmise.api.GeneratedInput;
import dev.surmise.api.InputContext;
import dev.surmise.api.InputGenerator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Tables of strings, mostly under a header. Each column holds one kind of value, with a gap now and then. */
final class TextTables implements InputGenerator<String[][]> {
    private enum Column {
        WORD,
        WHOLE,
        DECIMAL,
        FLAG,
        DATE,
        CATEGORY;

        String draw(InputContext context) {
            Random random = context.random();
            if (random.nextInt(16) == 0) {
                return "";
            }
            return switch (this) {
                case WORD -> context.word();
                case WHOLE -> Integer.toString(random.nextInt(25) - 4);
                case DECIMAL -> (random.nextInt(12) - 2) + "." + random.nextInt(10);
                case FLAG -> Boolean.toString(random.nextBoolean());
                case DATE -> "2024-0" + (1 + random.nextInt(9)) + "-" + (10 + random.nextInt(19));
                case CATEGORY -> Character.toString('a' + random.nextInt(3));
            };
        }
    }

    @Override
    public Class<String[][]> type() {
        return String[][].class;
    }

    @Override
    public String name() {
        return "text table";
    }

    @Override
    public GeneratedInput<String[][]> generate(InputContext context) {
        Random random = context.random();
        int width = random.nextBoolean() ? Shaped.size(context) : Chance.few(random, 3, 10);
        List<Column> columns = Stream.generate(() -> pick(random, List.of(Column.values())))
                .limit(width)
                .toList();
        boolean headed = random.nextInt(3) > 0;
        List<List<String>> rows = new ArrayList<>();
        for (int left = Shaped.size(context); left > 0; left--) {
            rows.add(row(headed && rows.isEmpty() ? Collections.nCopies(width, Column.WORD) : columns, context));
        }
        return new Table(columns, headed ? 1 : 0, rows);
    }

    private static List<String> row(List<Column> columns, InputContext context) {
        return columns.stream().map(column -> column.draw(context)).toList();
    }

    private record Table(List<Column> columns, int headers, List<List<String>> rows)
            implements GeneratedInput<String[][]> {
        @Override
        public String[][] value() {
            return rows.stream().map(row -> row.toArray(new String[0])).toArray(String[][]::new);
        }

        @Override
        public Table mutate(InputContext context) {
            Random random = context.random();
            List<List<String>> changed = new ArrayList<>(rows);
            int at = random.nextInt(rows.size());
            int change = random.nextInt(8);
            if (change == 0) {
                changed.add(Math.max(at, headers), row(columns, context));
            } else if (change == 1 && at >= headers) {
                changed.add(rows.get(at));
            } else if (change == 2 && at >= headers && rows.size() > 1) {
                changed.remove(at);
            } else if (change == 3 && at > headers) {
                Collections.swap(changed, at, headers);
            } else {
                List<String> row = new ArrayList<>(rows.get(at));
                int column = random.nextInt(row.size());
                row.set(column, (at < headers ? Column.WORD : columns.get(column)).draw(context));
                changed.set(at, row);
            }
            return new Table(columns, headers, changed);
        }
    }
}
