package dev.surmise.lang.editing;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.core.Problem;
import dev.surmise.lang.internal.editing.Completion;
import dev.surmise.lang.internal.editing.Fixes;
import dev.surmise.lang.internal.editing.Hovers;
import dev.surmise.lang.internal.editing.MachineHovers;
import dev.surmise.lang.internal.editing.Outline;
import dev.surmise.lang.internal.editing.Reading;
import dev.surmise.lang.internal.editing.RegexHovers;
import dev.surmise.lang.internal.editing.Renaming;
import dev.surmise.lang.internal.editing.Warning;
import dev.surmise.lang.internal.editing.Warnings;
import dev.surmise.lang.internal.layout.Layout;
import dev.surmise.lang.internal.layout.SourceTokens;
import dev.surmise.lang.internal.layout.Token;
import dev.surmise.lang.internal.parsing.ParsedText;
import dev.surmise.lang.internal.scanning.Scan;
import dev.surmise.lang.internal.update.PatternUpdate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** All that an editor asks about one text. It is immutable, safe from any thread, and copes with a half-typed file. */
public final class SpecText {
    private static final int REMEMBERED = 4;
    private static final Deque<SpecText> RECENT = new ArrayDeque<>();

    private final String text;
    private final Supplier<Scan> scan;
    private final Supplier<Reading> reading;
    private final Supplier<List<Warning>> warnings;

    private SpecText(String text) {
        this.text = text;
        scan = new Once<>(() -> Scan.of(text));
        reading = new Once<>(() -> Reading.of(scan.get()));
        warnings = new Once<>(() -> Warnings.of(scan.get(), automata(), machines(), regexes()));
    }

    /** Does no work yet, and remembers the last few texts, so that all features of an editor share one parse. */
    public static SpecText of(String text) {
        synchronized (RECENT) {
            SpecText found = RECENT.stream()
                    .filter(it -> it.text.equals(text))
                    .findFirst()
                    .orElseGet(() -> new SpecText(text));
            RECENT.remove(found);
            RECENT.addFirst(found);
            if (RECENT.size() > REMEMBERED) {
                RECENT.removeLast();
            }
            return found;
        }
    }

    /** In the order of the text. It spares the search for warnings, which can take longer than the parse. */
    public List<Problem> errors() {
        return reading.get().errors();
    }

    /** The errors or, if there are none, the warnings, in the order of the text. After a cancellation, maybe fewer. */
    public List<Problem> problems(Cancellation cancellation) {
        if (cancellation.requested()) {
            return List.of();
        }
        List<Problem> errors = errors();
        return !errors.isEmpty() || cancellation.requested()
                ? errors
                : warnings.get().stream().map(Warning::problem).toList();
    }

    /** The best comes first. Only the problem's code and offset count. */
    public List<Fix> fixes(Problem problem) {
        Predicate<Problem> same = it -> it.code().equals(problem.code())
                && it.range().map(Problem.Range::offset).equals(problem.range().map(Problem.Range::offset));
        List<Problem> errors = errors();
        Stream<List<Fix>> fixes = errors.isEmpty()
                ? warnings.get().stream()
                        .filter(it -> same.test(it.problem()))
                        .map(it -> it.fixes().get())
                : errors.stream().filter(same).map(it -> Fixes.of(scan.get(), it));
        return fixes.findFirst().orElse(List.of());
    }

    /** What fits at the cursor and starts with the letters before it, the likeliest first. */
    public List<Proposal> complete(int offset) {
        return new Completion(scan.get(), offset).proposals();
    }

    /** The dotted name that is being typed after {@code system} or {@code oracle}, up to the cursor. It can be empty. */
    public Optional<Span> javaTypePrefix(int offset) {
        return new Completion(scan.get(), offset).javaTypePrefix();
    }

    /** Plain text. */
    public Optional<String> hover(int offset) {
        return RegexHovers.at(scan.get(), regexes(), offset)
                .or(() -> MachineHovers.at(scan.get(), machines(), offset))
                .or(() -> Hovers.at(scan.get(), automata(), offset));
    }

    public List<Symbol> outline() {
        return Outline.symbols(scan.get());
    }

    /** The blocks, locations, scenarios and comments that take several lines, in the order of their starts. */
    public List<Span> folds() {
        return Outline.folds(scan.get());
    }

    /** The timed ones. */
    public List<Sketch> automata() {
        return reading.get().sketches();
    }

    public List<MachineSketch> machines() {
        return reading.get().machines();
    }

    public List<RegexSketch> regexes() {
        return reading.get().regexes();
    }

    /**
     * Puts a pattern in the place of a regex block's literal.
     *
     * @throws BadInputException unless there is exactly one such block
     */
    public List<Edit> replacePattern(String blockName, String pattern) throws BadInputException {
        return PatternUpdate.edits(scan.get(), blockName, pattern);
    }

    /** All places of the name at the cursor, in the order of the text. */
    public List<Occurrence> occurrences(int offset) {
        return scan.get().occurrences(offset).stream()
                .map(it -> new Occurrence(it.span(), it.declares()))
                .toList();
    }

    public Optional<JavaReference> javaReference(int offset) {
        return Outline.javaReference(scan.get(), offset);
    }

    /**
     * Gives the name at the cursor a new one, in quotes if it needs them.
     *
     * @throws BadInputException if there is no name, or the new one is empty or taken
     */
    public List<Edit> rename(int offset, String newName) throws BadInputException {
        return Renaming.edits(scan.get(), offset, newName);
    }

    /**
     * Changes only white space.
     *
     * @throws BadInputException for a syntax error
     */
    public List<Edit> format() throws BadInputException {
        List<Token> written = SourceTokens.of(ParsedText.of(text).document());
        List<Token> formatted = Layout.of(written);
        List<Edit> edits = new ArrayList<>();
        int offset = 0;
        for (int i = 0; i < written.size(); i++) {
            Token token = written.get(i);
            if (!token.equals(formatted.get(i))) {
                edits.add(new Edit(
                        new Span(offset, token.before().length()),
                        formatted.get(i).before()));
            }
            offset += token.before().length() + token.text().length();
        }
        return edits;
    }
}
