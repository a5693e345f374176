package dev.surmise.regex;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.regex.internal.automata.Product;
import dev.surmise.regex.internal.probing.Depth;
import dev.surmise.regex.internal.probing.Probes;
import dev.surmise.regex.internal.syntax.Acceptor;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/**
 * Short strings that only one of two regexes accepts.
 *
 * @param exact whether automata decided it, over the Basic Multilingual Plane; else the regexes were tested
 */
public record RegexDifference(Optional<String> onlyFirst, Optional<String> onlySecond, boolean exact) {
    public static RegexDifference of(Regex first, Regex second, Cancellation cancellation) throws BadInputException {
        first.checkRuns();
        second.checkRuns();
        Tree one = first.tree();
        Tree other = second.tree();
        Product product = Product.of(one, other, Product.THOROUGH);
        Acceptor acceptsOne = first.acceptor();
        Acceptor acceptsOther = second.acceptor();
        List<String> strings = new ArrayList<>(product.witnesses());
        if (!product.exact()) {
            for (Tree tree : List.of(one, other)) {
                new Probes(tree, List.of(), List.of(), 1)
                        .all(Depth.THOROUGH).stream()
                                .takeWhile(probe -> !cancellation.requested())
                                .forEach(probe -> strings.addAll(probe.get().strings()));
            }
        }
        return new RegexDifference(
                only(strings, acceptsOne, acceptsOther, cancellation),
                only(strings, acceptsOther, acceptsOne, cancellation),
                product.exact());
    }

    private static Optional<String> only(
            List<String> strings, Acceptor accepting, Acceptor rejecting, Cancellation cancellation) {
        Optional<String> found = strings.stream()
                .distinct()
                .sorted(Comparator.comparingInt(String::length))
                .takeWhile(text -> !cancellation.requested())
                .filter(text -> accepting.accepts(text) && rejecting.verdict(text) == Acceptor.Verdict.REJECTS)
                .findFirst();
        if (cancellation.requested()) {
            throw new CancellationException();
        }
        return found;
    }
}
