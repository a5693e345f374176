package dev.surmise.ui.testgen.request;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.Specification;
import dev.surmise.lang.Specifications;
import dev.surmise.testgen.Grammar;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.traces.machines.StateMachine;
import dev.surmise.ui.Failures;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;

/** What a specification adds to a search. */
public record Inputs(List<Grammar> grammars, List<StateMachine> models) {
    public static final Inputs NONE = new Inputs(List.of(), List.of());

    public Inputs {
        grammars = List.copyOf(grammars);
        models = List.copyOf(models);
    }

    /** @throws CoreException with a message for the user */
    public static Inputs read(IFile file) throws CoreException {
        try {
            Specification spec = Specifications.parse(file.readString());
            var inputs = new Inputs(
                    spec.grammars(),
                    spec.machines().stream().map(NamedMachine::machine).toList());
            if (inputs.equals(NONE)) {
                throw Failures.refusal(file.getName() + " has no grammar and no state machine.");
            }
            return inputs;
        } catch (BadInputException e) {
            throw Failures.refusal(file, e);
        }
    }
}
