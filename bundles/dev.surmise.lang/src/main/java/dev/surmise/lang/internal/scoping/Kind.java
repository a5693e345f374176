package dev.surmise.lang.internal.scoping;

import dev.surmise.lang.internal.syntax.AutomatonDecl;
import dev.surmise.lang.internal.syntax.ClockDecl;
import dev.surmise.lang.internal.syntax.Declaration;
import dev.surmise.lang.internal.syntax.InputDecl;
import dev.surmise.lang.internal.syntax.LocationDecl;
import dev.surmise.lang.internal.syntax.OutputDecl;
import dev.surmise.lang.internal.syntax.ScenarioDecl;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EReference;

/** What an automaton declares. Each kind has names of its own, so an input and a clock may share one. */
public enum Kind {
    INPUT(InputDecl.class),
    OUTPUT(OutputDecl.class),
    CLOCK(ClockDecl.class),
    LOCATION(LocationDecl.class),
    SCENARIO(ScenarioDecl.class);

    private final Class<? extends Declaration> type;

    Kind(Class<? extends Declaration> type) {
        this.type = type;
    }

    static Kind targetOf(EReference reference) {
        return Stream.of(values())
                .filter(kind -> kind.type == reference.getEReferenceType().getInstanceClass())
                .findFirst()
                .orElseThrow();
    }

    /** In the order of the text, without those whose name has yet to be typed. */
    public List<Declaration> declaredIn(AutomatonDecl automaton) {
        return automaton.eContents().stream()
                .flatMap(member -> member instanceof Declaration ? Stream.of(member) : member.eContents().stream())
                .filter(type::isInstance)
                .map(Declaration.class::cast)
                .filter(declaration -> declaration.getName() != null)
                .toList();
    }

    public List<String> namesIn(AutomatonDecl automaton) {
        return declaredIn(automaton).stream()
                .map(Declaration::getName)
                .distinct()
                .toList();
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
