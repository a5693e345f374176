package dev.surmise.regex.internal.automata;

import dev.surmise.regex.internal.syntax.CharSet;
import dev.surmise.regex.internal.syntax.Node;
import dev.surmise.regex.internal.syntax.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A regular expression that is kept short as it is built: sets are joined, repeats counted, common ends factored out. */
sealed interface Term {

    /** One of these characters. */
    record Chars(CharSet set) implements Term {}

    /** Terms in a row. */
    record Row(List<Term> items) implements Term {
        static final Term EMPTY = new Row(List.of());
    }

    /** Any one of these. */
    record Either(List<Term> branches) implements Term {}

    /** A term, so many times. */
    record Times(Term body, int min, int max) implements Term {}

    static Term row(List<Term> terms) {
        List<Term> items = new ArrayList<>();
        terms.stream().flatMap(term -> itemsOf(term).stream()).forEach(item -> {
            Times own = counted(item);
            List<Term> body = itemsOf(own.body());
            int start = items.size() - body.size();
            if (!items.isEmpty() && counted(items.get(items.size() - 1)).body().equals(own.body())) {
                Times before = counted(items.remove(items.size() - 1));
                items.add(times(own.body(), before.min() + own.min(), sum(before.max(), own.max())));
            } else if (start >= 0 && items.subList(start, items.size()).equals(body)) {
                items.subList(start, items.size()).clear();
                items.add(times(own.body(), own.min() + 1, sum(own.max(), 1)));
            } else {
                items.add(item);
            }
        });
        return items.size() == 1 ? items.get(0) : new Row(List.copyOf(items));
    }

    static Term times(Term body, int min, int max) {
        if (body.equals(Row.EMPTY) || (min == 1 && max == 1)) {
            return body;
        }
        return body instanceof Times inner && min == 0 && inner.min() <= 1 && (max == 1 || max == Node.Repeat.UNBOUNDED)
                ? new Times(inner.body(), 0, max == 1 ? inner.max() : max)
                : new Times(body, min, max);
    }

    static Term either(Term one, Term other) {
        List<Term> branches = new ArrayList<>();
        boolean optional = false;
        for (Term term : List.of(one, other)) {
            boolean maybe = term instanceof Times times && times.min() == 0;
            optional |= maybe || term.equals(Row.EMPTY);
            Term rest = maybe ? times(counted(term).body(), 1, counted(term).max()) : term;
            (rest instanceof Either either ? either.branches() : List.of(rest))
                    .stream().filter(it -> !it.equals(Row.EMPTY)).forEach(it -> add(branches, it));
        }
        Term all = branches.isEmpty()
                ? Row.EMPTY
                : branches.size() == 1 ? branches.get(0) : new Either(List.copyOf(branches));
        return optional ? times(all, 0, 1) : all;
    }

    private static void add(List<Term> branches, Term branch) {
        for (int i = 0; i < branches.size(); i++) {
            Optional<Term> joined = joined(branches.get(i), branch);
            if (joined.isPresent()) {
                branches.remove(i);
                add(branches, joined.get());
                return;
            }
        }
        branches.add(branch);
    }

    private static Optional<Term> joined(Term one, Term other) {
        Times first = counted(one);
        Times second = counted(other);
        if (one instanceof Chars these && other instanceof Chars those) {
            return Optional.of(new Chars(these.set().plus(those.set())));
        } else if (first.body().equals(second.body())
                && first.min() <= sum(second.max(), 1)
                && second.min() <= sum(first.max(), 1)) {
            return Optional.of(
                    times(first.body(), Math.min(first.min(), second.min()), Math.max(first.max(), second.max())));
        }
        List<Term> these = itemsOf(one);
        List<Term> those = itemsOf(other);
        int lastHere = these.size() - 1;
        int lastThere = those.size() - 1;
        if (these.get(0).equals(those.get(0))) {
            return Optional.of(row(List.of(
                    these.get(0), either(row(these.subList(1, these.size())), row(those.subList(1, those.size()))))));
        }
        return these.get(lastHere).equals(those.get(lastThere))
                ? Optional.of(row(List.of(
                        either(row(these.subList(0, lastHere)), row(those.subList(0, lastThere))),
                        these.get(lastHere))))
                : Optional.empty();
    }

    private static List<Term> itemsOf(Term term) {
        return term instanceof Row row ? row.items() : List.of(term);
    }

    private static Times counted(Term term) {
        return term instanceof Times times ? times : new Times(term, 1, 1);
    }

    private static int sum(int one, int other) {
        return (int) Math.min(Node.Repeat.UNBOUNDED, (long) one + other);
    }

    default int size() {
        if (this instanceof Times times) {
            return 1 + times.body().size();
        }
        List<Term> parts = this instanceof Either either
                ? either.branches()
                : this instanceof Row row ? row.items() : List.<Term>of();
        return this instanceof Chars ? 1 : parts.stream().mapToInt(Term::size).sum();
    }

    default String text(Map<CharSet, String> spellings) {
        if (this instanceof Chars chars) {
            return spellings.computeIfAbsent(
                    chars.set(),
                    set -> Spelling.of(set, "").stream()
                            .min(Comparator.comparingInt(String::length))
                            .orElseThrow());

        } else if (this instanceof Times times) {
            String body = times.body() instanceof Chars
                    ? times.body().text(spellings)
                    : "(?:" + times.body().text(spellings) + ")";
            String counted = body + Spelling.quantifier(times.min(), times.max());
            return times.min() == times.max() && times.min() * body.length() < counted.length()
                    ? body.repeat(times.min())
                    : counted;
        } else if (this instanceof Either either) {
            return either.branches().stream()
                    .map(branch -> branch.text(spellings))
                    .collect(Collectors.joining("|"));
        }
        return itemsOf(this).stream()
                .map(item -> item instanceof Either ? "(?:" + item.text(spellings) + ")" : item.text(spellings))
                .collect(Collectors.joining());
    }
}
