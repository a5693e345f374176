package dev.surmise.regex;

import dev.surmise.regex.internal.automata.Product;
import dev.surmise.regex.internal.probing.Depth;
import dev.surmise.regex.internal.probing.Probes;
import dev.surmise.regex.internal.syntax.Acceptor;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.List;
import java.util.stream.Stream;

/** Another regex as the oracle. Unlike a black box, it can say where a candidate is wrong. */
public record RegexOracle(Regex right) implements Oracle {
    private static final int MOST_SUGGESTED = 30;

    @Override
    public boolean accepts(String text) {
        return right.accepts(text);
    }

    @Override
    public List<String> suggestions(Regex candidate) {
        Tree tree = right.tree();
        Acceptor own = right.acceptor();
        Acceptor other = candidate.acceptor();
        Stream<String> probed = new Probes(tree, List.of(), List.of(), 1)
                .all(Depth.LIKELY).stream().flatMap(probe -> probe.get().strings().stream());
        Stream<String> proved = Product.of(tree, candidate.tree(), Product.THOROUGH / 10).witnesses().stream();
        return Stream.concat(proved, probed)
                .distinct()
                .filter(text -> own.verdict(text) != other.verdict(text))
                .limit(MOST_SUGGESTED)
                .toList();
    }
}
