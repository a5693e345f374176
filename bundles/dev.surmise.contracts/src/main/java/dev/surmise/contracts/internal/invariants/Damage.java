package dev.surmise.contracts.internal.invariants;

import static dev.surmise.core.Lot.pick;

import dev.surmise.contracts.internal.checks.Arithmetic;
import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.checks.Edits;
import dev.surmise.contracts.internal.checks.Logic;
import dev.surmise.contracts.internal.checks.Sequences;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A copy of an object in which one field or slot is changed. It is probably invalid.
 *
 * @param place the field, with the fields of its owner to tell it from its namesakes
 */
public record Damage(Datum object, String place) {
    /** Empty if the change that was drawn changes nothing. */
    public static Optional<Damage> of(Datum valid, Datum donor, SplittableRandom random) {
        List<Datum> holders = copy(valid);
        Map<String, List<int[]>> places = new LinkedHashMap<>();
        for (int holder = 0; holder < holders.size(); holder++) {
            for (int slot = 0; slot < holders.get(holder).parts().size(); slot++) {
                places.computeIfAbsent(place(holders.get(holder), slot), unused -> new ArrayList<>())
                        .add(new int[] {holder, slot});
            }
        }
        if (places.isEmpty()) {
            return Optional.empty();
        }
        String place = pick(random, List.copyOf(places.keySet()));
        int[] chosen = pick(random, Objects.requireNonNull(places.get(place)));
        List<Datum> slots = holders.get(chosen[0]).parts();
        Datum old = slots.get(chosen[1]);
        List<Datum> peers = new ArrayList<>();
        for (Datum holder :
                Stream.concat(holders.stream(), copy(donor).stream()).toList()) {
            IntStream.range(0, holder.parts().size())
                    .filter(slot -> place(holder, slot).equals(place))
                    .forEach(slot -> peers.add(holder.parts().get(slot)));
        }
        Datum other = other(old, peers, holders, random);
        slots.set(chosen[1], other);
        return other.isSameAs(old) ? Optional.empty() : Optional.of(new Damage(holders.get(0), place));
    }

    /** As a user would call the place. */
    public String field() {
        return place.equals("[]") ? "an element" : place.substring(0, place.indexOf(' '));
    }

    /** Some number of them, from random objects. */
    public static List<Damage> many(List<Datum> objects, int count, SplittableRandom random) {
        return Stream.generate(() -> of(pick(random, objects), pick(random, objects), random))
                .limit(2L * count)
                .flatMap(Optional::stream)
                .limit(count)
                .toList();
    }

    private static Datum other(Datum old, List<Datum> peers, List<Datum> holders, SplittableRandom random) {
        if (old.kind() == Datum.Kind.BOOLEAN) {
            return Logic.not(old);
        } else if (old.isNumber()) {
            return switch (random.nextInt(6)) {
                case 0 -> pick(random, peers);
                case 1 -> Datum.of(random.nextInt(-2, 1));
                case 2 -> Arithmetic.plus(old, Datum.of(random.nextInt(-9, 10)));
                default -> Arithmetic.plus(old, Datum.of(random.nextBoolean() ? 1 : -1));
            };
        } else if (old.kind() == Datum.Kind.SEQUENCE && random.nextBoolean()) {
            return random.nextBoolean()
                    ? Edits.removeLast(old)
                    : Edits.append(old, old.parts().isEmpty() ? Datum.NULL : Sequences.last(old));
        } else if (old.kind() != Datum.Kind.NULL && random.nextInt(4) == 0) {
            return Datum.NULL;
        }
        Datum peer = pick(
                random,
                peers.stream().anyMatch(it -> it.kind() != Datum.Kind.NULL)
                        ? peers.stream()
                                .filter(it -> it.kind() != Datum.Kind.NULL)
                                .toList()
                        : peers);
        List<Datum> alike = holders.stream()
                .filter(it -> it.kind() == Datum.Kind.OBJECT
                        && it.original()
                                .map(Object::getClass)
                                .equals(peer.original().map(Object::getClass)))
                .toList();
        return alike.isEmpty() || random.nextInt(8) == 0 ? peer : pick(random, alike);
    }

    private static String place(Datum holder, int slot) {
        return holder.kind() == Datum.Kind.OBJECT
                ? holder.fieldNames().get(slot) + " of " + holder.fieldNames().hashCode()
                : "[]";
    }

    /** The objects and sequences of a deep copy, its root first. */
    private static List<Datum> copy(Datum root) {
        List<Datum> holders = new ArrayList<>(List.of(root.copy()));
        IdentityHashMap<Datum, Datum> copies = new IdentityHashMap<>();
        copies.put(root, holders.get(0));
        for (int i = 0; i < holders.size(); i++) {
            holders.get(i)
                    .parts()
                    .replaceAll(part -> part.parts().isEmpty()
                            ? part
                            : copies.computeIfAbsent(part, it -> {
                                holders.add(it.copy());
                                return holders.get(holders.size() - 1);
                            }));
        }
        return holders;
    }
}
