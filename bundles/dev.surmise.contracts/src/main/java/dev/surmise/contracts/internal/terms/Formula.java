package dev.surmise.contracts.internal.terms;

import dev.surmise.contracts.internal.checks.Call;

/** A clause that can be evaluated. */
public record Formula(Kind kind, Term term, String jml) {
    /** When it has to hold. */
    public enum Kind {
        INVARIANT,
        /** After a call that returns. */
        ENSURES,
        ALWAYS
    }

    /** What a clause says of one call. */
    public enum Verdict {
        SILENT,
        CONFIRMED,
        REFUTED
    }

    public static Formula invariant(Term term) {
        return new Formula(Kind.INVARIANT, term, "invariant " + term + ";");
    }

    public Verdict on(Call call) {
        if (kind != Kind.ALWAYS && !call.hasReturned()) {
            return Verdict.SILENT;
        }
        Frame frame = Frame.of(call);
        boolean conditional = term.op() == Op.IMPLIES;
        if ((conditional && !frame.value(term.part(0)).holds())
                || (term.op() == Op.FOR_ALL && frame.value(term.part(0)).parts().isEmpty())) {
            return Verdict.SILENT;
        }
        return frame.value(conditional ? term.part(1) : term).holds() ? Verdict.CONFIRMED : Verdict.REFUTED;
    }

    public boolean rejects(Call call) {
        return on(call) == Verdict.REFUTED;
    }
}
