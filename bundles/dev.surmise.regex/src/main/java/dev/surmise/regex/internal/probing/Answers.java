package dev.surmise.regex.internal.probing;

import dev.surmise.core.Cancellation;
import dev.surmise.core.Stopwatch;
import dev.surmise.regex.Oracle;
import dev.surmise.regex.OracleFailure;
import dev.surmise.regex.Regex;
import dev.surmise.regex.RepairSettings;
import dev.surmise.regex.Strings;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** All that is known about strings, and the way to ask for more. Nobody is asked the same thing twice by chance. */
public final class Answers {
    private static final int REPEATS = 8;
    private static final int FEW = 100;

    private final Map<String, Boolean> known;
    private final List<String> examples;
    private final List<String> asked = new ArrayList<>();
    private final List<String> overruled = new ArrayList<>();
    private final Optional<Oracle> oracle;
    private final RepairSettings settings;
    private final Cancellation cancellation;
    private final Stopwatch stopwatch;
    private long queries;
    private boolean spent;

    /** The time limit has passed. */
    public static final class OutOfTime extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    public Answers(
            Map<String, Boolean> examples,
            Optional<Oracle> oracle,
            RepairSettings settings,
            Cancellation cancellation) {
        this.known = new LinkedHashMap<>(examples);
        this.examples = List.copyOf(examples.keySet());
        this.oracle = oracle;
        this.settings = settings;
        this.cancellation = cancellation;
        stopwatch = new Stopwatch(settings.time());
    }

    public Map<String, Boolean> all() {
        return Collections.unmodifiableMap(known);
    }

    /** The first of the short strings that are right. */
    List<String> accepted() {
        return known.entrySet().stream()
                .filter(it -> it.getValue() && it.getKey().length() < Probes.SHORT)
                .map(Map.Entry::getKey)
                .limit(500)
                .toList();
    }

    public long queries() {
        return queries;
    }

    public boolean hasOracle() {
        return oracle.isPresent();
    }

    public boolean isCostly() {
        return oracle.filter(Oracle::isCostly).isPresent();
    }

    public boolean isPerson() {
        return oracle.filter(Oracle::isPerson).isPresent();
    }

    List<String> suggestions(Tree tree) {
        return oracle.orElseThrow().suggestions(new Regex(tree.pattern(), tree.mode()));
    }

    /** How many more queries may be asked. */
    public long left() {
        return settings.maxQueries() - queries;
    }

    /** How far to test, stage by stage. */
    public List<Depth> depths() {
        if (isCostly()) {
            return List.of(isPerson() ? Depth.BRIEF : Depth.LIKELY);
        }
        return settings.maxQueries() <= FEW
                ? List.of(Depth.BRIEF, Depth.THOROUGH)
                : isScarce() ? List.of(Depth.LIKELY, Depth.THOROUGH) : List.of(Depth.THOROUGH);
    }

    /** The examples that the oracle was seen to judge otherwise. */
    public List<String> overruled() {
        return List.copyOf(overruled);
    }

    /** Holds the first examples against the oracle, if its answers are cheap. The examples stand either way. */
    private void checkExamples() {
        for (String text : examples.subList(
                0, isScarce() || !hasOracle() ? 0 : (int) Math.min(left(), Math.min(REPEATS, examples.size())))) {
            queries++;
            try {
                if (!Boolean.valueOf(oracle.orElseThrow().accepts(text)).equals(known.get(text))) {
                    overruled.add(text);
                }
            } catch (OracleFailure cannotJudge) {
                // An example may be there just because the oracle fails on it.
                return;
            }
        }
    }

    /** Whether a question has had to go unasked. */
    public boolean isSpent() {
        return spent;
    }

    /** Whether questions are so few that each must count. */
    public boolean isScarce() {
        return isCostly() || settings.maxQueries() < 5000;
    }

    public boolean isOver() {
        return cancellation.requested() || stopwatch.isUp();
    }

    public void check() {
        if (isOver()) {
            throw cancellation.requested() ? new CancellationException() : new OutOfTime();
        }
    }

    /** Empty when the queries are used up. */
    public Optional<Boolean> ask(String text) throws OracleFailure {
        if (!known.containsKey(text)) {
            check();
            spent = queries >= settings.maxQueries();
            if (!spent) {
                queries++;
                known.put(text, oracle.orElseThrow().accepts(text));
                asked.add(text);
            }
        }
        return Optional.ofNullable(known.get(text));
    }

    /** The last questions of a repair. Fails if the oracle has changed its mind. */
    public void askSomeAgain() throws OracleFailure {
        List<String> accepted = asked.stream()
                .filter(text -> Boolean.TRUE.equals(known.get(text)))
                .toList();
        for (int i = 0; i < Math.min(REPEATS, accepted.size()) && !isCostly() && queries < settings.maxQueries(); i++) {
            String text = accepted.get(i * accepted.size() / Math.min(REPEATS, accepted.size()));
            queries++;
            if (!oracle.orElseThrow().accepts(text)) {
                throw new OracleFailure("The oracle first accepted " + Strings.quote(text) + ", and then rejected it.");
            }
        }
        checkExamples();
    }
}
