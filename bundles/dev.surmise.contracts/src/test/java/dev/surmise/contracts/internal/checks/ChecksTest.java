package dev.surmise.contracts.internal.checks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

/** The operators agree with the JDK's own. */
class ChecksTest {
    private static final Inspector INSPECTOR = new Inspector(ChecksTest.class);

    @Property(seed = "1", tries = 200)
    void editsAgreeWithLists(
            @ForAll @Size(max = 6) List<@IntRange(max = 3) Integer> list,
            @ForAll @IntRange(min = -1, max = 7) int index,
            @ForAll @IntRange(max = 3) int element) {
        Datum all = copy(list);
        assertEdit(list, it -> it.add(index, element), Edits.insert(all, Datum.of(index), Datum.of(element)));
        assertEdit(list, it -> it.set(index, element), Edits.set(all, Datum.of(index), Datum.of(element)));
        assertEdit(list, it -> it.remove(index), Edits.removeAt(all, Datum.of(index)));
        assertEdit(list, it -> it.remove((Integer) element), Edits.remove(all, Datum.of(element)));
        assertEdit(list, it -> it.addAll(index, list), Edits.insertAll(all, Datum.of(index), all));
        assertEdit(list, Collections::reverse, Edits.reverse(all));
        assertEquals(
                list.lastIndexOf(element),
                Sequences.lastIndexOf(all, Datum.of(element)).number());
    }

    @Property(seed = "1", tries = 300)
    void questionsAgreeWithLists(
            @ForAll @Size(max = 4) List<@IntRange(max = 2) Integer> one,
            @ForAll @Size(max = 4) List<@IntRange(max = 2) Integer> other) {
        List<Integer> sorted = one.stream().sorted().toList();
        assertEquals(
                sorted.equals(other.stream().sorted().toList()),
                Sequences.isPermutationOf(copy(one), copy(other)).holds());
        assertEquals(
                sorted.equals(one), Sequences.isSorted(copy(one), Datum.NULL).holds());
        assertEquals(
                Set.copyOf(one).size() == one.size(),
                Sequences.isDistinct(copy(one)).holds());
        assertEquals(
                one.containsAll(other), Sequences.hasAll(copy(one), copy(other)).holds());
    }

    @Property(seed = "1", tries = 300)
    void wholeNumbersDoNotOverflow(@ForAll long a, @ForAll long b) {
        BigInteger exact = BigInteger.valueOf(a).multiply(BigInteger.valueOf(b)).subtract(BigInteger.valueOf(b));
        Datum computed = Arithmetic.minus(Arithmetic.times(Datum.of(a), Datum.of(b)), Datum.of(b));
        assertTrue(computed.isSameAs(copy(exact)));
        assertEquals(
                exact.compareTo(BigInteger.valueOf(a)) < 0,
                Arithmetic.less(computed, Datum.of(a)).holds());
        assertTrue(Arithmetic.cast(computed, "long").isSameAs(Datum.of(a * b - b)));
    }

    @Test
    void aMapKnowsItsKeysByItsComparator() {
        Map<String, String> map = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        map.put("Key", "old");
        Datum before = copy(map);
        map.put("KEY", "new");

        assertTrue(Sequences.lookUp(before, Datum.of("KEY")).isSameAs(Datum.of("old")));
        assertTrue(Edits.put(before, Datum.of("KEY"), Datum.of("new")).isSameAs(copy(map)));
    }

    @Test
    void aComparatorGetsTheBoxedNumbers() {
        assertTrue(Sequences.isSorted(copy(List.of(3, 1)), copy(Comparator.reverseOrder()))
                .holds());
        assertFalse(Sequences.isSorted(copy(List.of(1, 3)), copy(Comparator.reverseOrder()))
                .holds());
    }

    @Test
    void anObjectWhoseIteratorNeverEndsIsStillHeldToItsInvariants() {
        Call call = new Inspector(Endless.class, Inspector.ELEMENTS).look(new Endless());
        Violation violation = assertThrows(
                Violation.class,
                () -> call.verify(it -> {
                    it.ensures("invariant false;", Datum.FALSE);
                    it.ensures("ensures false;", Datum.FALSE);
                }));
        assertEquals(List.of("invariant false;"), violation.clauses());
    }

    private record Endless() implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.generate(() -> "").iterator();
        }
    }

    @Test
    void aCheckThatCannotBeMadeFails() {
        Call call = new Inspector(TreeMap.class).call().with(Call.THIS, new TreeMap<String, String>());
        assertThrows(AssertionError.class, () -> Walks.attempt(() -> call.run(() -> {}, it -> {})));
    }

    @Test
    void aListThatHoldsItselfIsCopiedAndCompared() {
        List<List<?>> list = new ArrayList<>();
        list.add(list);
        Datum before = copy(list);
        assertTrue(Frames.unchanged(before, copy(list)).holds());
        list.add(List.of());
        assertFalse(Frames.unchanged(before, copy(list)).holds());
    }

    private static void assertEdit(List<Integer> list, Consumer<List<Integer>> edit, Datum computed) {
        List<Integer> edited = new ArrayList<>(list);
        try {
            edit.accept(edited);
            assertTrue(computed.isSameAs(copy(edited)), Texts.whole(computed));
        } catch (IndexOutOfBoundsException e) {
            assertEquals(Datum.Kind.UNDEFINED, computed.kind());
        }
    }

    private static Datum copy(Object value) {
        return INSPECTOR.look(value).now(Call.THIS);
    }
}
