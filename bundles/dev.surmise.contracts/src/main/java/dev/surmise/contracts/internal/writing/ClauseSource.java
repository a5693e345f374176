package dev.surmise.contracts.internal.writing;

import dev.surmise.contracts.internal.terms.Formula;
import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Term;
import dev.surmise.testgen.internal.writing.source.Layout;
import dev.surmise.testgen.internal.writing.source.Literals;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A clause as a Java statement, which calls the methods that its operators are named after. */
public final class ClauseSource {
    private static final int MARGIN = 8;

    private ClauseSource() {}

    public static String of(Formula formula) {
        String check = formula.kind() == Formula.Kind.ALWAYS ? "always" : "ensures";
        return Layout.lines(
                Layout.list("call." + check + "(", List.of(Literals.quote(formula.jml()), of(formula.term())), ");"),
                MARGIN);
    }

    private static String of(Term term) {
        String name = Literals.quote(term.name());
        return switch (term.op()) {
            case OLD, NOW -> "call." + method(term.op()) + "(" + name + ")";
            case RESULT, THROWN -> "call." + method(term.op()) + "()";
            case NUMBER -> "of(" + number(term.name()) + ")";
            case TEXT -> "of(" + name + ")";
            case NULL -> "NULL";
            case ALL, ELEMENT, INDEX -> method(term.op());
            case NAMED -> of(term.part(0));
            case GET -> of(term.part(0)) + ".get(" + name + ")";
            case FOR_ALL ->
                Layout.list("forAll(", List.of(of(term.part(0)), "(all, element, index) -> " + of(term.part(1))), ")");
            default ->
                Layout.list(
                        method(term.op()) + "(",
                        Stream.concat(
                                        term.parts().stream().map(ClauseSource::of),
                                        Stream.of(name)
                                                .filter(it -> !term.name().isEmpty()))
                                .toList(),
                        ")");
        };
    }

    private static String number(String text) {
        if (text.endsWith("Infinity")) {
            return text.startsWith("-") ? "Double.NEGATIVE_INFINITY" : "Double.POSITIVE_INFINITY";
        }
        return text.matches("-?\\d{10,}") ? text + "L" : text;
    }

    private static String method(Op op) {
        return Pattern.compile("_(.)")
                .matcher(op.name().toLowerCase(Locale.ROOT))
                .replaceAll(it -> it.group(1).toUpperCase(Locale.ROOT));
    }
}
