package dev.surmise.contracts.internal.exploring;

import dev.surmise.contracts.internal.checks.Call;
import dev.surmise.testgen.internal.model.TestCase;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * One call that was seen.
 *
 * @param whole the test, which may go on after it
 * @param path a hash of its first decisions
 * @param infected the planted faults that would have changed a value in it
 */
public record Observation(TestCase whole, int step, Call call, long path, BitSet infected) {
    /** The steps up to this call. */
    public TestCase test() {
        return whole.first(step + 1);
    }

    /** Equal for calls that start and end alike. */
    public long fingerprint(List<String> parameters) {
        long hash = Fingerprints.of(call.result())
                + call.thrown()
                        .original()
                        .map(type -> type.toString().hashCode())
                        .orElse(0);
        for (String root :
                Stream.concat(Stream.of(Call.THIS), parameters.stream()).toList()) {
            hash = (hash * 31 + Fingerprints.of(call.old(root))) * 31 + Fingerprints.of(call.now(root));
        }
        return hash;
    }
}
