package dev.surmise.regex.internal.probing;

import dev.surmise.regex.OracleFailure;
import dev.surmise.regex.internal.automata.Product;
import dev.surmise.regex.internal.syntax.Acceptor;
import dev.surmise.regex.internal.syntax.Node;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Asks the oracle about a pattern until it finds a fault, and then about all that is needed to mend that part. */
public final class Examiner {
    /** Past the usual limits up to 1,024, and short of what overflows the stack of an oracle that uses a regex. */
    static final int MOST_COPIES = 1100;

    private static final int COSTLY_GUESSES = 20;
    private static final List<String> LANDMARKS = List.of("0123456789", "abfgmyz", "ABFGMYZ", " \t\n\r");

    private final Answers answers;
    private final List<String> hints;
    private final long seed;
    private final Set<Integer> counts = new TreeSet<>();

    public Examiner(Answers answers, List<String> hints, long seed) {
        this.answers = answers;
        this.hints = hints;
        this.seed = seed;
    }

    /** The numbers of repeats at which the oracle was seen to change its answer. */
    public List<Integer> counts() {
        return List.copyOf(counts);
    }

    /** Without one right string, the smallest repair would be to accept nothing. */
    public boolean findAccepted(Tree tree) throws OracleFailure {
        Probes probes = new Probes(tree, List.of(), hints, seed);
        Stream<String> nearby = answers.isCostly()
                ? Stream.of()
                : probes.all(false).stream().flatMap(it -> it.get().strings().stream());
        Stream<String> guesses = probes.guesses(new Probe.Place(tree.root(), "", ""))
                .limit(answers.isCostly() ? COSTLY_GUESSES : Long.MAX_VALUE);
        return answers.all().containsValue(true)
                || hunt(List.of(guesses.iterator(), nearby.toList().iterator()), text -> true);
    }

    /** Draws from each source in turn, until the oracle accepts a string that is wanted. */
    private boolean hunt(List<Iterator<String>> sources, Predicate<String> wanted) throws OracleFailure {
        while (!answers.isSpent() && sources.stream().anyMatch(Iterator::hasNext)) {
            for (Iterator<String> source : sources) {
                String text = source.hasNext() ? source.next() : null;
                if (text != null && wanted.test(text) && answers.ask(text).orElse(false)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether some answer shows the pattern wrong. The rivals are other patterns that fit all earlier answers. */
    public boolean refutes(Tree tree, Tree original, List<Tree> rivals) throws OracleFailure {
        Acceptor acceptor = Acceptor.ofValid(tree.pattern(), tree.mode());
        List<String> accepted = answers.all().entrySet().stream()
                .filter(it -> it.getValue() && it.getKey().length() < 60)
                .map(Map.Entry::getKey)
                .limit(500)
                .toList();
        if (!answers.isScarce()
                && !tree.regular()
                && !accepted.isEmpty()
                && !accepted.get(0).isEmpty()) {
            findLongest(accepted.get(0));
        }
        Probes source = new Probes(tree, accepted, hints, seed);
        List<Supplier<Probe>> probes = new ArrayList<>(source.all(answers.isCostly()));
        probes.add(
                1,
                () -> Probe.of(
                        rivals.stream().flatMap(rival -> Product.of(tree, rival, Product.QUICK).witnesses().stream())));
        probes.add(2, () -> Probe.of(Probes.otherBranches(original, accepted)));
        for (int i = 0; i < probes.size() && !answers.isSpent(); i++) {
            Probe probe = probes.get(i).get();
            List<String> misjudged = new ArrayList<>();
            for (String text : probe.strings()) {
                if (!answers.all().containsKey(text)
                        && answers.ask(text)
                                .filter(right -> acceptor.misjudges(text, right))
                                .isPresent()) {
                    misjudged.add(text);
                }
            }
            if (!misjudged.isEmpty()) {
                if (probe.site().isPresent()) {
                    Probe.Place place = probe.site().get();
                    explore(place, misjudged.get(0));
                    if (place.node() instanceof Node.Sequence && probe.strings().size() == 1) {
                        // A branch that is wrong throughout more likely has a slip than no purpose.
                        Stream<String> guesses = source.guesses(place)
                                .limit(
                                        answers.isCostly()
                                                ? COSTLY_GUESSES / 2
                                                : answers.isScarce() ? 2 * COSTLY_GUESSES : 20 * COSTLY_GUESSES);
                        hunt(List.of(guesses.iterator()), text -> acceptor.misjudges(text, true));
                    }
                }
                return true;
            }
        }
        return false;
    }

    private void explore(Probe.Place place, String misjudged) throws OracleFailure {
        String own = misjudged.substring(
                place.before().length(), misjudged.length() - place.after().length());
        if (own.length() == 1 && place.node() instanceof Node.Atom) {
            String kin = answers.isScarce()
                    ? LANDMARKS.stream()
                            .filter(it -> Character.getType(it.charAt(0)) == Character.getType(own.charAt(0)))
                            .findFirst()
                            .orElse("")
                    : Probes.WIDE;
            for (int i = 0; i < kin.length(); i++) {
                answers.ask(place.before() + kin.charAt(i) + place.after());
            }
        } else if (place.node() instanceof Node.Repeat repeat && !answers.isCostly()) {
            findCounts(repeat, place);
        }
    }

    /** Tries few repeats one by one, and bisects between the larger ones where the answer changes. */
    private void findCounts(Node.Repeat repeat, Probe.Place place) throws OracleFailure {
        Sampler sampler = new Sampler(Sampler.Style.LEAN, new SplittableRandom(seed));
        IntFunction<String> text = count -> place.before() + sampler.copies(repeat.body(), count) + place.after();
        int[] steps = IntStream.of(
                        0,
                        1,
                        2,
                        3,
                        5,
                        8,
                        repeat.min(),
                        repeat.max(),
                        repeat.body() instanceof Node.Atom ? MOST_COPIES : MOST_COPIES / 4)
                .filter(it -> it <= MOST_COPIES)
                .sorted()
                .distinct()
                .toArray();
        for (int i = 1; i < steps.length; i++) {
            bisect(text, steps[i - 1], steps[i]).ifPresent(counts::add);
        }
    }

    /** The accepted one of two neighbouring counts at which the answer changes, if it differs at the ends. */
    private Optional<Integer> bisect(IntFunction<String> text, int from, int to) throws OracleFailure {
        int low = from;
        int high = to;
        Optional<Boolean> below = answers.ask(text.apply(low));
        if (below.equals(answers.ask(text.apply(high)))) {
            return Optional.empty();
        }
        while (high - low > 1) {
            int middle = (low + high) / 2;
            if (answers.ask(text.apply(middle)).equals(below)) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return Optional.of(below.orElse(false) ? low : high);
    }

    /** Behind a look-ahead, the probes' plain strings are all rejected, so a right string is stretched instead. */
    private void findLongest(String right) throws OracleFailure {
        String last = right.substring(right.offsetByCodePoints(right.length(), -1));
        bisect(extra -> right + last.repeat(extra), 0, MOST_COPIES)
                .map(extra -> right.length() + extra)
                .ifPresent(counts::add);
    }
}
