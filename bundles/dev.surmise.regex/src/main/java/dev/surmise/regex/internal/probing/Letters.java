package dev.surmise.regex.internal.probing;

import dev.surmise.regex.OracleFailure;
import dev.surmise.regex.internal.syntax.CharSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The sets of characters that the oracle has not yet been seen to tell apart. */
final class Letters {
    private static final List<String> CATEGORIES = List.of("\\p{L}", "\\p{Nd}");

    /** A character that few patterns single out. */
    private static final char PLAIN = '\u0001';

    private final CharSet named;
    private final List<CharSet> sets;
    private final List<String> examples = new ArrayList<>();

    /** Says whether a character behaves like the odd one. */
    @FunctionalInterface
    interface Likeness {
        boolean holds(char c) throws OracleFailure;
    }

    Letters(List<CharSet> first) {
        named = CharSet.of(first.stream().filter(set -> set.size() < 0x8000).flatMapToInt(CharSet::chars));
        sets = new ArrayList<>(first);
        sets.forEach(set -> examples.add(set.example()));
    }

    List<CharSet> sets() {
        return List.copyOf(sets);
    }

    List<String> examples() {
        return Collections.unmodifiableList(examples);
    }

    /** Whether a string is free of letters and digits beyond ASCII that a probe stands for, which are not learned one by one. */
    boolean canTell(String text) {
        return text.chars()
                .allMatch(c -> c < 0x80
                        || !Character.isLetterOrDigit(c)
                        || Characters.WIDE.indexOf(c) >= 0
                        || named.contains(c));
    }

    /** Makes a letter of the odd character and those like it. Frugally, only its nearest kin are tried. */
    void split(int letter, char odd, Likeness likeness, boolean frugally) throws OracleFailure {
        CharSet set = sets.get(letter);
        CharSet part;
        if (!frugally) {
            part = amongAll(set, likeness).plus(CharSet.of(odd));
        } else if (set.contains(PLAIN) && likeness.holds(PLAIN)) {
            // The letter's example is the special one.
            part = set.minus(amongKin(set, set.example().charAt(0), c -> !likeness.holds(c)));
        } else {
            part = amongKin(set, odd, likeness);
        }
        sets.set(letter, set.minus(part));
        sets.add(part);
        examples.add(part.example());
    }

    private static CharSet amongKin(CharSet set, char odd, Likeness likeness) throws OracleFailure {
        CharSet kin = CharSet.of(Characters.kinOf(odd).chars().filter(set::contains));
        CharSet alike = alike(kin, likeness).plus(CharSet.of(odd));
        if (odd > 0x7F
                || !Character.isLetter(odd)
                || alike.minus(CharSet.of(odd)).isEmpty()) {
            return alike;
        }
        CharSet block = set.minus(CharSet.matching(Character.isUpperCase(odd) ? "[^A-Z]" : "[^a-z]"));
        return alike.includes(kin) ? block : alike(block, likeness);
    }

    /** The characters that are not asked go with most of those beyond ASCII that are. */
    private static CharSet amongAll(CharSet set, Likeness likeness) throws OracleFailure {
        CharSet asked = CharSet.of(Characters.WIDE.chars().filter(set::contains));
        CharSet alike = alike(asked, likeness);
        return 2 * alike.minus(CharSet.ASCII).size()
                                > asked.minus(CharSet.ASCII).size()
                        && asked.contains(set.example().charAt(0))
                ? alike.plus(set.minus(asked))
                : alike;
    }

    private static CharSet alike(CharSet asked, Likeness likeness) throws OracleFailure {
        IntStream.Builder alike = IntStream.builder();
        for (int c : asked.chars().toArray()) {
            if (likeness.holds((char) c)) {
                alike.add(c);
            }
        }
        return CharSet.of(alike.build());
    }

    /**
     * A probed letter or digit beyond ASCII stands for its category. That goes with it if the category's ASCII members
     * all do. Otherwise no short class could say what the oracle does, so the probe goes back to its category.
     */
    static List<CharSet> withCategories(List<CharSet> letters) {
        List<CharSet> tidy = letters;
        for (String name : CATEGORIES) {
            CharSet beyond = CharSet.matching(name).minus(CharSet.ASCII);
            CharSet probed = CharSet.of(Characters.WIDE.chars().filter(beyond::contains));
            CharSet all = CharSet.matching(name).minus(beyond).plus(probed);
            CharSet rest = beyond.minus(probed);
            Optional<CharSet> usual =
                    tidy.stream().filter(set -> set.includes(rest)).findFirst();
            if (usual.isPresent()) {
                CharSet home = tidy.stream()
                        .filter(set -> set.includes(all))
                        .findFirst()
                        .orElse(usual.get());
                tidy = tidy.stream()
                        .map(set -> set.equals(home) ? set.plus(beyond) : set.minus(beyond))
                        .toList();
            }
        }
        return tidy;
    }
}
