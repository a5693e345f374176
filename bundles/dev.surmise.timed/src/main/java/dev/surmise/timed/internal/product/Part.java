package dev.surmise.timed.internal.product;

import dev.surmise.timed.internal.zones.Constraint;
import dev.surmise.timed.internal.zones.Zone;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Some of the clock values at which a step can happen, and the conditions that carve them out. */
record Part(Zone zone, List<Constraint> conditions) {
    Part(Zone zone) {
        this(zone, List.of());
    }

    /** Returns the part in which a guard holds, and hands the rest over in parts that do not overlap. */
    Optional<Part> split(List<Constraint> guard, Consumer<Part> outside) {
        List<Part> rest = new ArrayList<>();
        Optional<Part> inside = Optional.of(this);
        for (Constraint constraint : guard) {
            inside.flatMap(part -> part.where(constraint.negated())).ifPresent(rest::add);
            inside = inside.flatMap(part -> part.where(constraint));
        }
        rest.forEach(outside);
        return inside;
    }

    /** A condition is kept even if the zone implies it, since the zone may have been blurred. */
    private Optional<Part> where(Constraint constraint) {
        return zone.where(constraint).map(narrower -> {
            List<Constraint> all = new ArrayList<>(conditions);
            all.add(constraint);
            return new Part(narrower, all);
        });
    }
}
