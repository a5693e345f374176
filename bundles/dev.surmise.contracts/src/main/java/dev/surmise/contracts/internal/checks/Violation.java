package dev.surmise.contracts.internal.checks;

import java.util.Arrays;
import java.util.List;

/** A call has broken its contract, or has left an object invalid. */
public final class Violation extends AssertionError {
    private static final long serialVersionUID = 1L;

    private final String[] clauses;

    Violation(String method, List<String> clauses, List<String> values, String thrown) {
        super((method.isEmpty() ? "" : method + " breaks its contract.\n") + "Broken: "
                + String.join("\n   and: ", clauses) + "\n  " + String.join("\n  ", values)
                + (thrown.isEmpty() ? "" : "\n  It threw a " + thrown + "."));
        this.clauses = clauses.toArray(new String[0]);
    }

    /** In JML, for a test that expects a violation. */
    public List<String> clauses() {
        return Arrays.asList(clauses.clone());
    }
}
