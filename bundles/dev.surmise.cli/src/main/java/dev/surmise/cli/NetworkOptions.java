package dev.surmise.cli;

import dev.surmise.contracts.Classifier;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options for the network that tells valid objects from broken ones. */
final class NetworkOptions {
    @Option(
            names = "--train",
            paramLabel = "FILE",
            description = "Train a network that tells valid objects from broken ones, and replace this file with it.")
    private @Nullable Path train;

    @Option(names = "--network", paramLabel = "FILE", description = "Search for breaches with this saved network too.")
    private @Nullable Path saved;

    boolean given() {
        return train != null || saved != null;
    }

    /** The file for a new network. Refuses now what could not be written after the work. */
    Optional<WritableFile> destination(Environment environment) throws Refusal {
        if (train != null && saved != null) {
            throw Refusal.of("Give either --train for a new network, or --network for a saved one.");
        }
        return train == null ? Optional.empty() : Optional.of(WritableFile.of(train, environment));
    }

    /** The file of a saved network, once it is known to hold one. */
    Optional<TextFile> read(List<String> trusted, Environment environment) throws Refusal {
        if (saved == null) {
            return Optional.empty();
        }
        if (trusted.isEmpty()) {
            throw Refusal.of("--network needs --trust, since only the other methods are searched for breaches.");
        }
        TextFile file = TextFile.read(saved, environment);
        file.parse(() -> Classifier.parse(file.text()));
        return Optional.of(file);
    }
}
