package dev.surmise.contracts;

import java.util.List;

/**
 * One invariant, or one part of a method's contract.
 *
 * @param jml from its keyword to its semicolon, on one line
 * @param java a statement that checks it, for {@link ContractFiles}
 * @param support on how many of the calls or objects that were tried it had something to say
 * @param faults those that it catches
 */
public record Clause(String jml, String java, long support, List<Fault> faults) {
    public Clause {
        faults = List.copyOf(faults);
    }
}
