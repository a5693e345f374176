package dev.surmise.benchmarks.timed;

import dev.surmise.benchmarks.Table;
import dev.surmise.core.BadInputException;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "learn", description = "Learns each model from nothing.")
public final class LearnRows implements Callable<Integer> {
    private final Table table;

    @Mixin
    private ModelOptions models = new ModelOptions();

    @Mixin
    private LearnOptions learner = new LearnOptions();

    public LearnRows(Table table) {
        this.table = table;
    }

    @Override
    public Integer call() throws BadInputException, IOException {
        for (ModelOptions.Row row : models.rows()) {
            table.row(
                    row.name(),
                    row.trials(given -> learner.learn(given, Optional.empty()).trial()));
        }
        return 0;
    }
}
