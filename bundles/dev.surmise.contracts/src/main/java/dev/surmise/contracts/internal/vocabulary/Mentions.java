package dev.surmise.contracts.internal.vocabulary;

import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Term;
import java.util.List;

/**
 * What a method's code speaks of, which its contract is likely to speak of too.
 *
 * @param constants numbers and texts
 * @param functions of {@link Math}
 * @param operators those on bits
 */
public record Mentions(List<Term> constants, List<String> functions, List<Op> operators) {
    public static final Mentions NONE = new Mentions(List.of(), List.of(), List.of());
}
