package dev.surmise.testgen.internal.inputs;

import dev.surmise.api.InputGenerator;
import dev.surmise.core.BadInputException;
import dev.surmise.regex.Mode;
import dev.surmise.regex.Regex;
import dev.surmise.testgen.Grammar;
import dev.surmise.testgen.TestTask;
import dev.surmise.testgen.internal.subject.Subject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The generators of structured inputs. */
public final class Generators {
    /** The letter of each flag of {@link Pattern}, by its bit. Two have none. */
    private static final String FLAG_LETTERS = "dixm su U";

    private Generators() {}

    public static List<InputGenerator<?>> all(Subject subject, TestTask task) {
        return all(subject, task, note -> {});
    }

    /** The same, with a sentence for the user on each plug-in or grammar that fails, now or later. */
    public static List<InputGenerator<?>> all(Subject subject, TestTask task, Consumer<String> notes) {
        if (!task.structuredInputs()) {
            return List.of();
        }
        // An initialiser runs once, and what it covers must count for a test.
        Subject copy = subject.reload();
        List<InputGenerator<?>> all = new ArrayList<>(PlugIns.load(copy, notes));
        for (Grammar grammar : task.grammars()) {
            try {
                all.add(Derived.of(grammar));
            } catch (IllegalArgumentException e) {
                notes.accept("The grammar " + grammar.name() + " is not used. " + e.getMessage());
            }
        }
        Set<String> names = new HashSet<>();
        ClassPatterns.in(copy).stream()
                .flatMap(found -> matching(found.regex(), found.flags()).stream())
                .filter(generator -> names.add(generator.name()))
                .forEach(all::add);
        all.addAll(builtIn());
        return List.copyOf(all);
    }

    /** Strings that a pattern matches. Empty if it does not compile, or is too long for the regex parser. */
    public static Optional<InputGenerator<String>> matching(String regex, int flags) {
        String letters = IntStream.range(0, FLAG_LETTERS.length())
                .filter(bit -> (flags & (1 << bit)) != 0)
                .mapToObj(bit -> FLAG_LETTERS.substring(bit, bit + 1).strip())
                .collect(Collectors.joining());
        String prefix = letters.isEmpty() ? "" : "(?" + letters + ")";
        String inline = (flags & Pattern.LITERAL) != 0
                ? prefix + Pattern.quote(regex)
                : regex.startsWith(prefix) ? regex : prefix + regex;
        try {
            return Optional.of(new Derived("/" + inline + "/", new Token(Regex.of(inline, Mode.MATCHES))));
        } catch (BadInputException unusable) {
            return Optional.empty();
        }
    }

    static List<InputGenerator<?>> builtIn() {
        List<InputGenerator<?>> all = new ArrayList<>();
        Stream.of(CsvGrammar.grammar(), JsonGrammar.grammar(), XmlGrammar.grammar())
                .map(Derived::of)
                .forEach(all::add);
        Stream.of(Tables.all(), Vectors.all(), Matrices.all(), Tensors.all()).forEach(all::addAll);
        return all;
    }
}
