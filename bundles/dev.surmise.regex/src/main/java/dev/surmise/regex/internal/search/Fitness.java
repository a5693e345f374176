package dev.surmise.regex.internal.search;

import dev.surmise.regex.Mode;
import dev.surmise.regex.Regex;
import dev.surmise.regex.internal.syntax.Acceptor;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Scores patterns on the training strings. */
final class Fitness {

    private static final int MOST_EXTENTS = 100;

    private final Regex start;
    private final String original;
    private final Acceptor acceptsStart;
    private final Safeguards safeguards;
    private final Map<String, Boolean> training = new LinkedHashMap<>();
    private final Extents extents;
    private final Habits habits;
    private final Distance distance;
    private final Set<String> undecided = new HashSet<>();
    private boolean wantsSupport;
    private final List<String> order = new ArrayList<>();

    Fitness(Regex start, String original, Extents extents) {
        this.extents = extents;
        distance = new Distance(original);
        this.start = start;
        this.original = original;
        acceptsStart = Acceptor.ofValid(start.pattern(), start.mode()).impatient();
        Tree tree = Tree.of(start.pattern(), start.mode());
        habits = new Habits(tree, !extents.isEmpty());
        safeguards = new Safeguards(tree);
    }

    String original() {
        return original;
    }

    Map<String, Boolean> training() {
        return Collections.unmodifiableMap(training);
    }

    void train(String text, boolean right) {
        if (!training.containsKey(text)) {
            if (acceptsStart.verdict(text) == Acceptor.Verdict.GIVES_UP) {
                undecided.add(text);
            }
            training.put(text, right);
            order.add(text);
            if (right
                    && start.mode() != Mode.MATCHES
                    && !original.isEmpty()
                    && habits.size() < MOST_EXTENTS
                    && !acceptsStart.extent(text).isEmpty()) {
                keepMatch(text);
            }
        }
    }

    void keepMatch(String text) {
        if (!extents.speaksOf(text)) {
            habits.keep(text, acceptsStart.extent(text));
        }
    }

    /** Whether an edit must lie where right strings are known to pass. */
    void wantSupport(boolean wanted) {
        wantsSupport = wanted;
    }

    Habits habits() {
        return habits;
    }

    Extents extents() {
        return extents;
    }

    /** How many answers and expectations a pattern fails. */
    int errors(String pattern, Map<String, Boolean> known) {
        return (int) misjudged(pattern, known).count() + extents.unmet(Acceptor.ofValid(pattern, start.mode()));
    }

    Tree tree(String pattern) {
        return Tree.of(pattern, start.mode());
    }

    Stream<String> misjudged(String pattern, Map<String, Boolean> known) {
        Acceptor acceptor = Acceptor.ofValid(pattern, start.mode());
        return known.entrySet().stream()
                .filter(it -> acceptor.misjudges(it.getKey(), it.getValue()))
                .map(Map.Entry::getKey);
    }

    Member score(String pattern) {
        Acceptor acceptor = Acceptor.ofValid(pattern, start.mode()).impatient();
        return new Member(
                pattern,
                (int) order.stream().filter(text -> errs(acceptor, text)).count() + extents.errors(acceptor),
                change(pattern) + habits.costOf(pattern, acceptor));
    }

    /** Empty if the pattern does not compile, mends none of the targets, or costs as much as the bound. */
    Optional<Member> scoreWithin(String pattern, List<String> targets, double perError, double bound) {
        return Acceptor.of(pattern, start.mode())
                .map(Acceptor::impatient)
                .filter(acceptor -> pattern.length() <= Regex.MAX_LENGTH && acceptor.groups() == safeguards.groups())
                .filter(acceptor -> targets.isEmpty() || !targets.stream().allMatch(text -> errs(acceptor, text)))
                .map(acceptor -> {
                    double change = change(pattern);
                    int errors = extents.errors(acceptor);
                    for (int i = order.size() - 1; i >= 0 && change + errors * perError < bound; i--) {
                        errors += errs(acceptor, order.get(i)) ? 1 : 0;
                    }
                    return new Member(
                            pattern,
                            errors,
                            change + (change + errors * perError < bound ? habits.costOf(pattern, acceptor) : 0));
                })
                .filter(member -> member.cost(perError) < bound);
    }

    double change(String pattern) {
        return distance.of(pattern);
    }

    /** An edit is safe, and brings no oddities. */
    boolean isAdmissible(Member member) {
        Tree tree = tree(member.pattern());
        return !safeguards.findOdd(tree)
                && (!wantsSupport || member.errors() > 0 || Support.holds(tree, original, training))
                && isSafe(tree);
    }

    boolean isSafe(Tree tree) {
        return safeguards.allow(tree);
    }

    /** Giving up counts against a pattern, unless the start gives up too. */
    private boolean errs(Acceptor acceptor, String text) {
        Acceptor.Verdict verdict = acceptor.verdict(text);
        return verdict == Acceptor.Verdict.GIVES_UP
                ? !undecided.contains(text)
                : (verdict == Acceptor.Verdict.ACCEPTS) != Boolean.TRUE.equals(training.get(text));
    }
}
