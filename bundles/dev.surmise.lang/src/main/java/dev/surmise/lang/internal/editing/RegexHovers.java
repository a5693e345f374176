package dev.surmise.lang.internal.editing;

import dev.surmise.lang.RegexBlock;
import dev.surmise.lang.editing.RegexSketch;
import dev.surmise.lang.internal.Names;
import dev.surmise.lang.internal.scanning.Lexeme;
import dev.surmise.lang.internal.scanning.Part;
import dev.surmise.lang.internal.scanning.Scan;
import dev.surmise.lang.internal.scanning.Use;
import dev.surmise.regex.Strings;
import java.util.List;
import java.util.Optional;

/** Explains the name and the pattern of a regex block. */
public final class RegexHovers {
    private RegexHovers() {}

    public static Optional<String> at(Scan scan, List<RegexSketch> regexes, int offset) {
        Optional<Lexeme> pattern = scan.blockAt(offset).flatMap(Part::pattern);
        return scan.lexemeAt(offset)
                .filter(it -> it.use() == Use.REGEX || pattern.equals(Optional.of(it)))
                .flatMap(lexeme -> regexes.stream()
                        .filter(it -> it.whole().touches(lexeme.end()))
                        .findFirst())
                .map(it -> describe(it.block()));
    }

    private static String describe(RegexBlock block) {
        String subject = "Regex " + Names.spell(block.name()) + ": ";
        String condition = switch (block.mode()) {
            case MATCHES -> "all of it";
            case FIND -> "any part of it";
            case LOOKING_AT -> "its start";
        };
        return block.pattern()
                .map(it -> subject + "accepts a string if " + condition + " matches.\nIn Java, the pattern is "
                        + Strings.quote(it) + ".")
                .orElse(subject + "it has no pattern yet. A repair builds one from the oracle and the examples.");
    }
}
