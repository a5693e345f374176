package dev.surmise.regex.internal.syntax;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Characters of the Basic Multilingual Plane. It never changes. */
public final class CharSet {
    /** All characters, those that read best in an example first. */
    public static final String READABLE = readable();

    public static final CharSet ASCII = of(IntStream.range(0, 0x80));

    private static final String PLANE = IntStream.range(0, 0x10000)
            .filter(c -> !Character.isSurrogate((char) c))
            .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
            .toString();
    private static final int MOST_REMEMBERED = 5000;
    private static final Map<String, CharSet> ATOMS = new ConcurrentHashMap<>();

    private final BitSet members;
    private int hash;

    private CharSet(BitSet members) {
        this.members = members;
        members.clear(Character.MIN_SURROGATE, Character.MAX_SURROGATE + 1);
    }

    public static CharSet of(IntStream chars) {
        return new CharSet(chars.filter(Character::isBmpCodePoint).collect(BitSet::new, BitSet::set, BitSet::or));
    }

    public static CharSet of(int c) {
        return of(IntStream.of(c));
    }

    /** What an atom matches, after any flags. {@link Pattern} itself is asked, so every kind of class is read right. */
    public static CharSet matching(String atom) {
        if (ATOMS.size() > MOST_REMEMBERED) {
            ATOMS.clear();
        }
        return ATOMS.computeIfAbsent(atom, key -> {
            BitSet members = new BitSet();
            Matcher runs = Pattern.compile(key + "+").matcher(PLANE);
            while (runs.find()) {
                members.set(PLANE.charAt(runs.start()), PLANE.charAt(runs.end() - 1) + 1);
            }
            return new CharSet(members);
        });
    }

    /** The largest sets of characters that none of these cuts through. */
    public static List<CharSet> partition(List<CharSet> sets) {
        List<CharSet> parts = List.of(of(IntStream.empty()).complement());
        for (CharSet set : new LinkedHashSet<>(sets)) {
            parts = parts.stream()
                    .flatMap(part -> !part.meets(set)
                            ? Stream.of(part)
                            : Stream.of(part.minus(set.complement()), part.minus(set)))
                    .filter(part -> !part.isEmpty())
                    .toList();
        }
        return parts;
    }

    /** In the order in which their examples read best. */
    public static List<CharSet> readableFirst(List<CharSet> sets) {
        return sets.stream()
                .sorted(Comparator.comparingLong(set -> Integer.toUnsignedLong(READABLE.indexOf(set.example()))))
                .toList();
    }

    private static String readable() {
        String first = "abcdefghijklmnopqrstuvwxyz1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ-_.";
        StringBuilder all = new StringBuilder(first);
        IntStream.concat(
                        IntStream.range(' ', 0x7F),
                        IntStream.concat(IntStream.of('\t', '\n', '\r', 0xE9), IntStream.rangeClosed(0, 0x7F)))
                .distinct()
                .filter(c -> first.indexOf(c) < 0)
                .forEach(all::appendCodePoint);
        return all.toString();
    }

    public boolean contains(int c) {
        return members.get(c);
    }

    public int size() {
        return members.cardinality();
    }

    public boolean isEmpty() {
        return members.isEmpty();
    }

    public boolean meets(CharSet other) {
        return members.intersects(other.members);
    }

    public boolean includes(CharSet other) {
        return other.minus(this).isEmpty();
    }

    public IntStream chars() {
        return members.stream();
    }

    public CharSet plus(CharSet other) {
        BitSet union = (BitSet) members.clone();
        union.or(other.members);
        return new CharSet(union);
    }

    public CharSet minus(CharSet other) {
        BitSet rest = (BitSet) members.clone();
        rest.andNot(other.members);
        return new CharSet(rest);
    }

    public CharSet complement() {
        BitSet others = (BitSet) members.clone();
        others.flip(0, 0x10000);
        return new CharSet(others);
    }

    /** The member that reads best, as text; empty text if there is none. */
    public String example() {
        return IntStream.concat(READABLE.chars().filter(members::get), members.stream())
                .limit(1)
                .mapToObj(Character::toString)
                .findFirst()
                .orElse("");
    }

    /** Its runs of neighbouring characters. */
    public List<Range> ranges() {
        List<Range> ranges = new ArrayList<>();
        for (int first = members.nextSetBit(0); first >= 0; first = members.nextSetBit(members.nextClearBit(first))) {
            ranges.add(new Range(first, members.nextClearBit(first) - 1));
        }
        return ranges;
    }

    /** Both ends belong to it. */
    public record Range(int first, int last) {}

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CharSet set && hashCode() == set.hashCode() && members.equals(set.members);
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            hash = members.hashCode();
        }
        return hash;
    }
}
