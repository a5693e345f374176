package dev.surmise.cli;

import dev.surmise.core.Printable;
import dev.surmise.regex.Oracle;
import dev.surmise.regex.OracleFailure;
import dev.surmise.regex.Regex;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;

/** Follows a repair: shows its progress, and hands on each answer that is costly to get again. */
final class RepairWatch implements AutoCloseable {
    private final StatusLine status;
    private final BiConsumer<String, Boolean> costlyAnswers;
    private final AtomicLong queries = new AtomicLong();
    private volatile String best = "";

    /** A person's questions leave no room for a status line. */
    RepairWatch(boolean person, BiConsumer<String, Boolean> costlyAnswers, Environment environment) {
        this.costlyAnswers = costlyAnswers;
        status = new StatusLine(environment);
        if (!person) {
            status.show(Duration.ZERO, this::describe);
        }
    }

    void candidate(Regex regex) {
        best = "; best so far: " + Printable.of(regex.pattern()).replace('\n', ' ');
    }

    Oracle around(Oracle oracle) {
        return new Oracle() {
            @Override
            public boolean accepts(String text) throws OracleFailure {
                boolean accepted = oracle.accepts(text);
                queries.incrementAndGet();
                if (oracle.isCostly()) {
                    costlyAnswers.accept(text, accepted);
                }
                return accepted;
            }

            @Override
            public boolean isCostly() {
                return oracle.isCostly();
            }

            @Override
            public boolean isPerson() {
                return oracle.isPerson();
            }

            @Override
            public List<String> suggestions(Regex candidate) {
                return oracle.suggestions(candidate);
            }
        };
    }

    private String describe(Duration elapsed) {
        return String.format(Locale.ROOT, "Repairing: %,d queries, %d s%s", queries.get(), elapsed.toSeconds(), best);
    }

    @Override
    public void close() {
        status.close();
    }
}
