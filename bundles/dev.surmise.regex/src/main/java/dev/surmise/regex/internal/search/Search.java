package dev.surmise.regex.internal.search;

import dev.surmise.regex.Expectation;
import dev.surmise.regex.Regex;
import dev.surmise.regex.internal.probing.Answers;
import dev.surmise.regex.internal.probing.Probes;
import dev.surmise.regex.internal.probing.Rival;
import dev.surmise.regex.internal.syntax.Acceptor;
import dev.surmise.regex.internal.syntax.TextDifference;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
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
    /** After so many champions in a row whose tests were all rejected, the search is dodging the tests. */
    private static final int MOST_FRUITLESS = 2;

    private static final int MOST_RIVALS = 30;

    /** How much less likely a pattern is meant, for each character more that it changes. */
    private static final double ODDS = 0.6;

    /** A champion that grows by more in one round may be patching over an earlier wrong turn. */
    private static final double SUSPECT_GROWTH = 2;

    private final Regex start;

    private final Answers answers;
    private final Fitness fitness;
    private final ForkJoinPool threads;
    private final Set<String> champions = new LinkedHashSet<>();
    private final Set<Member> fitting = new LinkedHashSet<>();
    private List<Member> members;
    private long rightAnswers;
    private int fruitless;

    /** The original is the user's text, which changes are measured against; it is empty if there is none. */
    public Search(Regex start, String original, List<Expectation> expectations, Answers answers, int threadCount) {
        this.start = start;

        this.answers = answers;
        threads = new ForkJoinPool(threadCount);
        fitness = new Fitness(start, original, new Extents(expectations));
        if ((!answers.hasOracle() || answers.isPerson()) && !original.isEmpty()) {
            // With few answers to be had, what the regex does and no example contradicts is taken to be meant.
            fitness.habits().beginGuessing();
            Probes.habits(fitness.tree(original))
                    .filter(text -> !answers.all().containsKey(text))
                    .filter(text -> text.length() <= Reach.LONGEST)
                    .distinct()
                    .limit(answers.hasOracle() ? LESSONS / 2 : SAMPLE)
                    .forEach(fitness::keepMatch);
        }
        members = List.of(fitness.score(start.pattern()));
        champions.add(start.pattern());
    }

    public Tree champion() {
        return fitness.tree(members.get(0).pattern());
    }

    /** Others that may be right instead: those that fit and are nearly as close, and the champion without one of its edits. */
    public List<Rival> rivals() {
        Member best = members.get(0);
        Map<String, Double> odds = new LinkedHashMap<>();
        fitting.removeIf(it ->
                fitness.misjudged(it.pattern(), fitness.training()).findAny().isPresent());
        fitting.stream()
                .sorted(Member.BEST_FIRST)
                .filter(fitness::isAdmissible)
                .limit(answers.isScarce() ? MOST_RIVALS : MOST_PASSES)
                .forEach(it -> odds.put(it.pattern(), Math.min(1, Math.pow(ODDS, it.change() - best.change()))));
        if (!answers.isPerson()) {
            Stream.concat(
                            TextDifference.between(best.pattern(), start.pattern()).stream()
                                    .map(edit -> edit.applyTo(best.pattern())),
                            champions.stream().skip(Math.max(0, champions.size() - 3)))
                    .filter(pattern -> Acceptor.of(pattern, start.mode()).isPresent())
                    .forEach(pattern -> odds.putIfAbsent(pattern, ODDS * ODDS * ODDS));
        }
        odds.remove(best.pattern());
        return odds.entrySet().stream()
                .map(it -> new Rival(fitness.tree(it.getKey()), it.getValue()))
                .toList();
    }

    /** The champion, unless it misjudges more answers than the original. */
    public String championOrOriginal() {
        String champion = members.get(0).pattern();
        return fitness.errors(champion, answers.all()) <= fitness.errors(start.pattern(), answers.all())
                ? champion
                : start.pattern();
    }

    /** Of the original and all champions that are not bloated, the one that misjudges the fewest answers, and of those the nearest. */
    public String best(double mostChange) {
        return Stream.concat(Stream.of(members.get(0).pattern()), champions.stream())
                .distinct()
                .filter(pattern -> pattern.equals(start.pattern()) || fitness.change(pattern) <= mostChange)
                .map(pattern -> new Member(pattern, fitness.errors(pattern, answers.all()), fitness.change(pattern)))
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
        long right = answers.all().values().stream().filter(it -> it).count();
        fruitless = right == rightAnswers && answers.hasOracle() ? fruitless + 1 : 0;
        rightAnswers = right;
        fitness.wantSupport(fruitless >= MOST_FRUITLESS);
        if (fruitless >= MOST_FRUITLESS) {
            members = List.of(fitness.score(start.pattern()));
        }
        int passes = 0;
        do {
            Member before = members.get(0);
            members = new Descent(fitness, counts, answers, threads, fitting::add).from(members);
            Member best = members.get(0);
            if (!before.pattern().equals(start.pattern())
                    && (best.errors() > 0 || answers.isScarce() || best.change() > before.change() + SUSPECT_GROWTH)) {
                List<Member> afresh = new Descent(fitness, counts, answers, threads, fitting::add)
                        .from(List.of(fitness.score(start.pattern())));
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

    public boolean hasGroups() {
        return Acceptor.ofValid(start.pattern(), start.mode()).groups() > 0;
    }

    /** Makes a pattern the champion, unless it is no safe repair. */
    public boolean adopt(String pattern) {
        boolean safe = fitness.isSafe(fitness.tree(pattern));
        if (safe) {
            members = List.of(fitness.score(pattern));
            champions.add(pattern);
            fitting.clear();
        }
        return safe;
    }

    public boolean fitsAllAnswers() {
        return fitness.errors(members.get(0).pattern(), answers.all()) == 0;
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
