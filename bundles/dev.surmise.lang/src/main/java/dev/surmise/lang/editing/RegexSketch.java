package dev.surmise.lang.editing;

import dev.surmise.lang.RegexBlock;
import java.util.List;

/**
 * What is whole of a regex block that may be half typed, and where it stands in the text.
 *
 * @param examples parallel to the block's examples
 */
public record RegexSketch(RegexBlock block, Span whole, List<Span> examples) {
    public RegexSketch {
        examples = List.copyOf(examples);
    }
}
