package dev.surmise.cli;

import dev.surmise.core.Printable;
import dev.surmise.regex.Example;
import dev.surmise.regex.ExampleSet;
import dev.surmise.regex.Mode;
import java.util.Optional;

/** Examples, gathered from a spec, options and files. */
final class Examples {
    private final ExampleSet gathered;

    Examples(Mode mode) {
        gathered = new ExampleSet(mode);
    }

    ExampleSet gathered() {
        return gathered;
    }

    void add(Example example, String place) throws Refusal {
        Optional<String> conflict = gathered.add(example, place);
        if (conflict.isPresent()) {
            throw Refusal.of(Printable.abridged(
                    conflict.get().contains(place) ? conflict.get() : place + ": " + conflict.get()));
        }
    }
}
