package dev.surmise.contracts.internal.terms;

import dev.surmise.contracts.internal.checks.Call;
import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.checks.Logic;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Where a term is evaluated: a call, and under a quantifier one element.
 *
 * @param forged values that some terms get in place of the true ones, which makes an invalid state of a valid one
 */
public record Frame(Call call, Map<Term, Datum> forged, Datum all, Datum element, Datum index) {
    public static Frame of(Call call) {
        return of(call, Map.of());
    }

    public static Frame of(Call call, Map<Term, Datum> forged) {
        return new Frame(call, forged, Datum.UNDEFINED, Datum.UNDEFINED, Datum.UNDEFINED);
    }

    /** A frame for each element. */
    public List<Frame> over(Term sequence) {
        Datum whole = value(sequence);
        List<Frame> frames = new ArrayList<>();
        if (whole.kind() == Datum.Kind.SEQUENCE) {
            for (Datum each : whole.parts()) {
                frames.add(new Frame(call, forged, whole, each, Datum.of(frames.size())));
            }
        }
        return frames;
    }

    public Datum value(Term term) {
        Datum instead = forged.isEmpty() ? null : forged.get(term);
        if (instead != null) {
            return instead;
        }
        return switch (term.op()) {
            case OLD -> call.old(term.name());
            case NOW -> call.now(term.name());
            case RESULT -> call.result();
            case THROWN -> call.thrown();
            case NUMBER, TEXT, NULL -> term.constant();
            case ALL -> all;
            case ELEMENT -> element;
            case INDEX -> index;
            case FOR_ALL ->
                Logic.forAll(
                        value(term.part(0)),
                        (whole, each, i) -> new Frame(call, forged, whole, each, i).value(term.part(1)));
            case IMPLIES ->
                Datum.of(!value(term.part(0)).holds() || value(term.part(1)).holds());
            default -> term.op().apply(part(term, 0), part(term, 1), part(term, 2), term.name());
        };
    }

    private Datum part(Term term, int number) {
        return number < term.parts().size() ? value(term.part(number)) : Datum.UNDEFINED;
    }
}
