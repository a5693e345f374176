package dev.surmise.lang.internal.validation;

import dev.surmise.lang.internal.Codes;
import dev.surmise.lang.internal.syntax.AutomatonDecl;
import dev.surmise.lang.internal.syntax.BoundDecl;
import dev.surmise.lang.internal.syntax.EdgeDecl;
import dev.surmise.lang.internal.syntax.LocationDecl;
import dev.surmise.lang.internal.syntax.SyntaxPackage.Literals;
import dev.surmise.timed.automata.Bound.Relation;
import java.util.List;
import org.eclipse.xtext.validation.Check;

/** Locations and their edges form an automaton that can run. */
public class LocationChecks extends Checks {
    @Check
    public void oneLocationIsInitial(AutomatonDecl automaton) {
        List<LocationDecl> initial = automaton.getLocations().stream()
                .filter(LocationDecl::isInitial)
                .toList();
        if (initial.isEmpty() && !automaton.getLocations().isEmpty()) {
            error(
                    "No location is initial. Write 'initial' before the one in which the automaton starts.",
                    automaton.getLocations().get(0),
                    Literals.DECLARATION__NAME,
                    Codes.NO_INITIAL);
        }
        initial.stream()
                .skip(1)
                .forEach(extra -> error(
                        "Only one location can be initial, and the one in line " + lineOf(initial.get(0))
                                + " already is.",
                        extra,
                        Literals.LOCATION_DECL__INITIAL,
                        Codes.DUPLICATE_INITIAL));
    }

    @Check
    public void outputsWaitForALowerBound(BoundDecl bound) {
        boolean timed = ((EdgeDecl) bound.eContainer()).getInput() == null;
        if (timed
                && Relation.of(bound.getRelation())
                        .filter(it -> it != Relation.AT_LEAST)
                        .isPresent()) {
            error(
                    "An edge without an input fires as soon as its guard holds, so the guard can use only >=.",
                    Literals.BOUND_DECL__RELATION,
                    Codes.OUTPUT_GUARD);
        }
    }
}
