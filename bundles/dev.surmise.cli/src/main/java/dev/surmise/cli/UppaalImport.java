package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.timed.uppaal.Template;
import dev.surmise.timed.uppaal.UppaalXml;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The choices that reading a UPPAAL file can take. */
record UppaalImport(Optional<String> template, Set<String> inputs) {
    static final UppaalImport PLAIN = new UppaalImport(Optional.empty(), Set.of());

    Template.Imported read(TextFile file) throws Refusal {
        try {
            return choose(UppaalXml.templates(file.text()), file).read(inputs);
        } catch (BadInputException e) {
            boolean unforced = e.problems().get(0).code().equals("uppaal.unforced");
            throw new Refusal(
                    file.refusal(e).getMessage() + (unforced ? "\nName inputs with 'surmise convert --inputs'." : ""));
        }
    }

    private Template choose(List<Template> templates, TextFile file) throws Refusal {
        List<Template> matching = templates.stream()
                .filter(it -> template.map(it.name()::equals).orElse(true))
                .toList();
        if (matching.size() == 1) {
            return matching.get(0);
        }
        String problem = matching.isEmpty()
                ? "The file has no template '" + template.orElseThrow() + "'."
                : "The file has several templates.";
        String names = templates.stream().map(Template::name).collect(Collectors.joining(", "));
        throw Refusal.of(file.name(), problem + " Give 'surmise convert --automaton' one of: " + names + ".");
    }
}
