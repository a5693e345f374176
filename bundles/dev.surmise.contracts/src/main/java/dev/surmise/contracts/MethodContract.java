package dev.surmise.contracts;

import java.util.List;

/**
 * What one method or constructor does.
 *
 * @param declaringClass a binary name, which is that of a superclass if the method is inherited
 * @param name as in the class file, so {@code <init>} for a constructor
 * @param descriptor as in the class file
 * @param signature as in {@code E remove(int index)}
 * @param calls how many the clauses have withstood
 * @param faults how many of those put on trial have changed what the method does
 * @param faultsCaught how many of those the clauses and the invariants catch
 */
public record MethodContract(
        String declaringClass,
        String name,
        String descriptor,
        String signature,
        List<Clause> clauses,
        long calls,
        int faults,
        int faultsCaught) {
    public MethodContract {
        clauses = List.copyOf(clauses);
    }
}
