package dev.surmise.regex.internal.probing;

import dev.surmise.regex.OracleFailure;
import dev.surmise.regex.internal.syntax.Acceptor;
import dev.surmise.regex.internal.syntax.Node;
import dev.surmise.regex.internal.syntax.Splice;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Asks the oracle about a pattern until it finds a fault, and then about all that is needed to mend that part. */
public final class Examiner {
    /** How many questions in a row a person answers without seeing a fault. */
    private static final int PATIENCE = 20;

    private static final int MOST_GUESSES = 400;

    /** A person will not count more characters. */
    private static final int MOST_READ = 300;

    private static final int LIKELIEST = 50;

    private final Answers answers;
    private final Tree original;
    private final List<String> hints;
    private final long seed;
    private final Counts counts;
    private final Set<String> hunted = new HashSet<>();

    public Examiner(Answers answers, Tree original, List<String> hints, long seed) {
        this.answers = answers;
        this.original = original;
        this.hints = Hints.strings(hints, seed);
        this.seed = seed;
        counts = new Counts(answers);
    }

    /** The numbers of repeats at which the oracle was seen to change its answer. */
    public List<Integer> counts() {
        return counts.found();
    }

    /** Without one right string, the smallest repair would be to accept nothing. */
    public boolean findAccepted() throws OracleFailure {
        oracleObjects(original);
        if (answers.all().containsValue(true)) {
            return true;
        }
        List<Iterator<String>> sources = new ArrayList<>();
        original.root()
                .children()
                .forEach(branch -> sources.add(
                        guesses(original, new Probe.Place(branch, "", "")).iterator()));
        if (hunt(sources, text -> true, answers.isCostly() ? PATIENCE : MOST_GUESSES)) {
            return true;
        }
        if (answers.isCostly()) {
            return false;
        }
        sources.add(new Probes(original, List.of(), hints, seed)
                .all(Depth.THOROUGH).stream()
                        .flatMap(it -> it.get().strings().stream())
                        .toList()
                        .iterator());
        return hunt(sources, text -> true, Long.MAX_VALUE);
    }

    /** Whether a string that the oracle itself suggests shows the pattern wrong. */
    public boolean oracleObjects(Tree tree) throws OracleFailure {
        return finds(tree, List.of(() -> Probe.of(answers.suggestions(tree).stream())), Long.MAX_VALUE);
    }

    /** Whether some answer shows the pattern wrong. The rivals are other patterns that fit all earlier answers. */
    public boolean refutes(Tree tree, List<Rival> rivals, Depth depth) throws OracleFailure {
        if (oracleObjects(tree)) {
            return true;
        }
        List<String> accepted = accepted();

        if (!answers.isScarce()
                && !tree.regular()
                && !accepted.isEmpty()
                && !accepted.get(0).isEmpty()) {
            counts.findLongest(accepted.get(0));
        }
        Probes source = new Probes(tree, accepted, hints, seed);
        if (tree.pattern().equals(original.pattern())) {
            return finds(tree, source.all(depth), depth == Depth.BRIEF ? PATIENCE : Long.MAX_VALUE);
        }
        List<Probe.Place> parts = Parts.of(original, accepted);
        List<Supplier<Probe>> likely = new ArrayList<>(source.ofChanges(new Probes(original, accepted, hints, seed)));
        likely.addAll(source.ofEdits(original));
        if (depth == Depth.BRIEF) {
            return Ballot.refute(tree, rivals, answers).isPresent() || finds(tree, likely, PATIENCE / 2);
        }
        likely.addAll(source.all(Depth.LIKELY));

        return finds(tree, source.plainest(), Long.MAX_VALUE)
                || revives(tree, parts, false)
                || Ballot.refute(tree, rivals, answers).isPresent()
                || finds(tree, likely, Long.MAX_VALUE)
                || revives(tree, parts, true)
                || finds(tree, source.all(depth), Long.MAX_VALUE);
    }

    /**
     * A branch or an optional part that is wrong throughout more likely has a slip than no purpose. Right strings for
     * such parts are sought first, or the search would drop them.
     */
    public void findParts() throws OracleFailure {
        List<Node> searched = new ArrayList<>();
        for (int i = 0; i < Parts.of(original, List.of()).size() && !answers.isCostly(); i++) {
            Probe.Place part = Parts.of(original, accepted()).get(i);
            if (searched.stream()
                            .noneMatch(outer -> outer.start() <= part.node().start()
                                    && outer.end() >= part.node().end())
                    && !answers.ask(plainest(part)).orElse(true)) {
                searched.add(part.node());
                if (!isMended(part)) {
                    hunt(List.of(guesses(original, part).iterator()), needing(part), guessesPerPart() / 2);
                }
            }
        }
    }

    /** Looks again for the parts that an edit has lost, now that the text around them is better known. */
    private boolean revives(Tree tree, List<Probe.Place> parts, boolean withSlips) throws OracleFailure {
        Acceptor acceptor = Acceptor.ofValid(tree.pattern(), tree.mode());
        Predicate<String> lost = text -> acceptor.misjudges(text, true);
        boolean found = false;
        for (Probe.Place part : parts) {
            String text = plainest(part);
            if (lost.test(text) && !withSlips) {
                found |= !answers.all().containsKey(text) && answers.ask(text).orElse(false);
            } else if (lost.test(text)
                    && !found
                    && !tree.pattern().contains(original.text(part.node()))
                    && !isMended(part)
                    && hunted.add(text)) {
                found = hunt(List.of(guesses(original, part).iterator()), lost, guessesPerPart());
            }
        }
        return found;
    }

    private boolean isMended(Probe.Place part) {
        Predicate<String> needing = needing(part);
        return guesses(original, part)
                .limit(LIKELIEST)
                .anyMatch(text -> Boolean.TRUE.equals(answers.all().get(text)) && needing.test(text));
    }

    /** The strings that the original does not accept without a part. */
    private Predicate<String> needing(Probe.Place part) {
        Acceptor without = Acceptor.of(Splice.of(part.node(), "[^\\s\\S]").applyTo(original.pattern()), original.mode())
                .orElseGet(() -> Acceptor.ofValid(original.pattern(), original.mode()));
        return text -> without.misjudges(text, true);
    }

    private static String plainest(Probe.Place part) {
        return part.before()
                + new Sampler(Sampler.Style.LEAN, new SplittableRandom(1)).sample(part.node())
                + part.after();
    }

    private List<String> accepted() {
        return answers.all().entrySet().stream()
                .filter(it -> it.getValue() && it.getKey().length() < Probes.SHORT)
                .map(Map.Entry::getKey)
                .limit(500)
                .toList();
    }

    private long guessesPerPart() {
        return answers.isCostly() ? PATIENCE / 2 : Math.min(MOST_GUESSES, answers.left() / 4);
    }

    private boolean finds(Tree tree, List<Supplier<Probe>> probes, long mostQueries) throws OracleFailure {
        Acceptor acceptor = Acceptor.ofValid(tree.pattern(), tree.mode());
        long before = answers.queries();
        for (int i = 0; i < probes.size() && !answers.isSpent() && answers.queries() - before < mostQueries; i++) {
            Probe probe = probes.get(i).get();
            List<String> misjudged = new ArrayList<>();
            for (String text : probe.strings()) {
                if (!answers.all().containsKey(text)
                        && (!answers.isPerson() || text.length() <= MOST_READ)
                        && answers.ask(text)
                                .filter(right -> acceptor.misjudges(text, right))
                                .isPresent()) {
                    misjudged.add(text);
                }
            }
            if (!misjudged.isEmpty()) {
                if (probe.site().isPresent()) {
                    explore(probe.site().get(), misjudged.get(0));
                }
                return true;
            }
        }
        return false;
    }

    private void explore(Probe.Place place, String misjudged) throws OracleFailure {

        String own = misjudged.substring(
                place.before().length(), misjudged.length() - place.after().length());
        if (own.length() == 1 && place.node() instanceof Node.Atom && !answers.isPerson()) {
            String kin = answers.isScarce() ? Characters.kinOf(own.charAt(0)) : Characters.WIDE;
            for (int i = 0; i < kin.length(); i++) {
                answers.ask(place.before() + kin.charAt(i) + place.after());
            }
        } else if (place.node() instanceof Node.Repeat repeat) {
            counts.findAt(repeat, place);
        }
    }

    private Stream<String> guesses(Tree tree, Probe.Place place) {
        return Guesses.at(tree, place, new SplittableRandom(seed));
    }

    /** Draws from each source in turn, until the oracle accepts a string that is wanted. */
    private boolean hunt(List<Iterator<String>> sources, Predicate<String> wanted, long mostQueries)
            throws OracleFailure {
        long before = answers.queries();
        while (!answers.isSpent() && sources.stream().anyMatch(Iterator::hasNext)) {
            for (Iterator<String> source : sources) {
                if (answers.queries() - before >= mostQueries) {
                    return false;
                }
                String text = source.hasNext() ? source.next() : null;
                if (text != null && wanted.test(text) && answers.ask(text).orElse(false)) {
                    return true;
                }
            }
        }
        return false;
    }
}
