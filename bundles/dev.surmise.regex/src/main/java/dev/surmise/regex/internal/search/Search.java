package dev.surmise.regex.internal.search;

import dev.surmise.regex.Mode;
import dev.surmise.regex.Regex;
import dev.surmise.regex.internal.probing.Answers;
import dev.surmise.regex.internal.probing.Probes;
import dev.surmise.regex.internal.syntax.Acceptor;
import dev.surmise.regex.internal.syntax.TextDifference;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;

/**
 * Looks for the smallest change that fits all answers. Patterns are scored on a sample of the answers, which grows by
 * those that refute a champion.
 */
public final class Search implements AutoCloseable {
    private static final int LESSONS = 100;
    private static final int SAMPLE = 300;
    private static final int MOST_PASSES = 4;

    /** A champion that grows by more in one round may be patching over an earlier wrong turn. */
    private static final double SUSPECT_GROWTH = 2;

    private final Regex start;

    private final Answers answers;
    private final Fitness fitness;
    private final ForkJoinPool threads;
    private final Set<String> champions = new LinkedHashSet<>();
    private List<Member> members;

    /** The original is the user's text, which changes are measured against; it is empty if there is none. */
    public Search(Regex start, String original, Answers answers, int threadCount) {
        this.start = start;

        this.answers = answers;
        threads = new ForkJoinPool(threadCount);
        fitness = new Fitness(start, original);
        if (!answers.hasOracle() && !original.isEmpty()) {
            // With nobody to ask, what the regex does and no example contradicts is taken to be meant.
            new Probes(fitness.tree(original), List.of(), List.of(), 1)
                    .all(true).stream()
                            .flatMap(probe -> probe.get().strings().stream())
                            .filter(text -> !answers.all().containsKey(text))
                            .distinct()
                            .limit(SAMPLE)
                            .forEach(fitness::keepMatch);
        }
        members = List.of(fitness.score(start.pattern()));
        champions.add(start.pattern());
    }

    public Tree champion() {
        return fitness.tree(members.get(0).pattern());
    }

    /** Others that may be right instead: those that fit and are nearly as close, and the champion without one of its edits. */
    public List<Tree> rivals() {
        Member best = members.get(0);
        Stream<String> close = members.stream()
                .skip(1)
                .filter(it -> it.errors() == 0 && it.change() < best.change() + 2)
                .limit(3)
                .map(Member::pattern);
        Stream<String> undone = TextDifference.between(best.pattern(), start.pattern()).stream()
                .map(edit -> edit.applyTo(best.pattern()));
        return Stream.concat(Stream.concat(close, undone), champions.stream().skip(Math.max(0, champions.size() - 3)))
                .distinct()
                .filter(pattern -> Acceptor.of(pattern, start.mode()).isPresent())
                .map(fitness::tree)
                .toList();
    }

    /** Of the original and all champions, the one that misjudges the fewest answers, and of those the nearest. */
    public String best() {
        return Stream.concat(Stream.of(members.get(0).pattern()), champions.stream())
                .distinct()
                .map(pattern -> new Member(
                        pattern, (int) fitness.misjudged(pattern, answers.all()).count(), fitness.change(pattern)))
                .min(Member.BEST_FIRST)
                .orElseThrow()
                .pattern();
    }

    /** Evolves until the champion fits all answers and no neighbour is nearer the original. False if it gives up. */
    public boolean explain(List<Integer> counts) {
        List<String> known = List.copyOf(answers.all().keySet());
        Stream.concat(known.stream().limit(SAMPLE), known.stream().skip(Math.max(0, known.size() - SAMPLE / 2)))
                .forEach(this::train);
        learnFromAnswers();
        int passes = 0;
        do {
            Member before = members.get(0);
            members = new Descent(fitness, counts, answers, threads).from(members);
            Member best = members.get(0);
            if (!before.pattern().equals(start.pattern())
                    && (best.errors() > 0 || best.change() > before.change() + SUSPECT_GROWTH)) {
                List<Member> afresh =
                        new Descent(fitness, counts, answers, threads).from(List.of(fitness.score(start.pattern())));
                members = Stream.concat(members.stream(), afresh.stream())
                        .distinct()
                        .sorted(Member.BEST_FIRST)
                        .toList();
            }
        } while (members.get(0).errors() == 0 && ++passes < MOST_PASSES && learnFromAnswers());
        champions.add(members.get(0).pattern());
        return members.get(0).errors() == 0 && passes < MOST_PASSES;
    }

    /** How far the champion is from the original, in inserted characters. */
    public double change() {
        return members.get(0).change();
    }

    /** Whether a pattern that was made anew could stand in for the original, which would lose its capture groups. */
    public boolean mayStartOver() {
        return Acceptor.ofValid(start.pattern(), start.mode()).groups() == 0 && start.mode() == Mode.MATCHES;
    }

    /** Makes a pattern the champion, unless it is no admissible repair. */
    public boolean adopt(String pattern) {
        Member member = fitness.score(pattern);
        if (fitness.isAdmissible(member)) {
            members = List.of(member);
            champions.add(pattern);
        }
        return members.equals(List.of(member));
    }

    public boolean fitsAllAnswers() {
        return fitness.misjudged(members.get(0).pattern(), answers.all())
                .findAny()
                .isEmpty();
    }

    private void train(String text) {
        fitness.train(text, Objects.requireNonNull(answers.all().get(text)));
    }

    private boolean learnFromAnswers() {
        int before = fitness.training().size();
        fitness.misjudged(members.get(0).pattern(), answers.all())
                .filter(text -> !fitness.training().containsKey(text))
                .sorted(Comparator.comparingInt(String::length))
                .limit(LESSONS)
                .toList()
                .forEach(this::train);
        return fitness.training().size() > before;
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
