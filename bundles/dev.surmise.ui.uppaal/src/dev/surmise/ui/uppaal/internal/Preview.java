package dev.surmise.ui.uppaal.internal;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.lang.AutomatonBlock;
import dev.surmise.lang.Specifications;
import dev.surmise.timed.uppaal.Template;
import dev.surmise.ui.Failures;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IFile;

/**
 * What an import would give.
 *
 * @param text empty if the template is refused
 * @param problems why it is, or else where the result departs from it
 */
record Preview(Optional<String> text, String problems) {
    static Preview of(IFile source, Template template, Set<String> inputs) {
        try {
            Template.Imported imported = template.read(inputs);
            var block =
                    new AutomatonBlock(template.name(), Optional.empty(), Optional.of(imported.automaton()), List.of());
            return new Preview(Optional.of(Specifications.print(block)), describe(source, imported.warnings()));
        } catch (BadInputException e) {
            return new Preview(Optional.empty(), describe(source, e.problems()));
        }
    }

    private static String describe(IFile source, List<Problem> problems) {
        return problems.stream().map(it -> Failures.describe(source, it)).collect(Collectors.joining("\n\n"));
    }
}
