package dev.surmise.regex.internal.probing;

import dev.surmise.regex.OracleFailure;
import dev.surmise.regex.internal.syntax.Acceptor;
import dev.surmise.regex.internal.syntax.Node;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Asks the oracle about a pattern until it finds a fault, and then about all that is needed to mend that part. */
public final class Examiner {
    /** How many questions in a row a person answers without seeing a fault. */
    static final int PATIENCE = 20;

    /** A person will not count more characters. */
    private static final int MOST_READ = 300;

    private final Answers answers;
    private final Tree original;
    private final List<String> hints;
    private final long seed;
    private final Counts counts;
    private final Hunter hunter;

    public Examiner(Answers answers, Tree original, List<String> hints, long seed) {
        this.answers = answers;
        this.original = original;
        this.hints = Hints.strings(hints, seed);
        this.seed = seed;
        counts = new Counts(answers);
        hunter = new Hunter(answers, original, this.hints, seed);
    }

    /** The numbers of repeats at which the oracle was seen to change its answer. */
    public List<Integer> counts() {
        return counts.found();
    }

    /** Without one right string, the smallest repair would be to accept nothing. */
    public boolean findAccepted() throws OracleFailure {
        oracleObjects(original);
        return answers.all().containsValue(true) || hunter.findAny();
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
        List<String> accepted = answers.accepted();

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
                || hunter.findsLostAsWritten(tree, parts)
                || Ballot.refute(tree, rivals, answers).isPresent()
                || finds(tree, likely, Long.MAX_VALUE)
                || hunter.findsLostWithSlip(tree, parts)
                || finds(tree, source.all(depth), Long.MAX_VALUE);
    }

    /** Seeks right strings for the original's parts before any edit, or the search would drop those with a slip. */
    public void findParts() throws OracleFailure {
        hunter.findParts();
    }

    private boolean finds(Tree tree, List<Supplier<Probe>> probes, long mostQueries) throws OracleFailure {
        Acceptor acceptor = tree.acceptor();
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
}
