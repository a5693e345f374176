package dev.surmise.lang.checking;

import dev.surmise.core.text.Lines;
import dev.surmise.lang.editing.RegexSketch;
import dev.surmise.lang.editing.Sketch;
import dev.surmise.lang.editing.SpecText;
import java.util.Map;
import java.util.stream.Collectors;

/** Where the blocks of a text without errors are written, by their names. */
record Source(Lines lines, Map<String, Sketch> automata, Map<String, RegexSketch> regexes) {
    static final Source NONE = new Source(new Lines(""), Map.of(), Map.of());

    static Source of(String text) {
        SpecText blocks = SpecText.of(text);
        return new Source(
                new Lines(text),
                blocks.automata().stream().collect(Collectors.toMap(Sketch::name, it -> it)),
                blocks.regexes().stream()
                        .collect(Collectors.toMap(it -> it.block().name(), it -> it)));
    }
}
