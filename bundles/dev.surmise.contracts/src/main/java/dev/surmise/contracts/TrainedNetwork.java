package dev.surmise.contracts;

import java.util.List;

/**
 * A network that tells valid objects of a class from broken ones.
 *
 * @param text the content of its file
 * @param report sentences on how it did on objects that it had not seen, and on where it sees more than the invariants
 */
public record TrainedNetwork(String text, List<String> report) {
    public TrainedNetwork {
        report = List.copyOf(report);
    }
}
