package dev.surmise.timed.uppaal;

import dev.surmise.core.Problem.Range;
import dev.surmise.timed.automata.Bound;
import java.util.List;
import java.util.Optional;

/**
 * A location as UPPAAL has it.
 *
 * @param named if not, it only serves to spell out an edge or another location, and its name is made up
 * @param urgent whether it is urgent or committed, which is the same for one template
 */
record Location(
        String name,
        boolean named,
        boolean urgent,
        List<Bound> invariant,
        List<Transition> leaving,
        Optional<Range> place) {

    List<Transition> timed() {
        return leaving.stream().filter(Transition::isTimed).toList();
    }

    List<Transition> inputs() {
        return leaving.stream().filter(it -> !it.isTimed()).toList();
    }

    Location with(List<Transition> transitions) {
        return new Location(name, named, urgent, invariant, transitions, place);
    }
}
