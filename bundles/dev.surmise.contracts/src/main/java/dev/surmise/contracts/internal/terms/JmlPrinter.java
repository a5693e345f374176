package dev.surmise.contracts.internal.terms;

import dev.surmise.contracts.internal.checks.Call;
import dev.surmise.testgen.internal.writing.source.Literals;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Terms in the style of JML. */
public final class JmlPrinter {
    /** The name of a quantifier over nodes. One without it is over indexes. */
    public static final String NODES = "n";

    private static final Pattern HOLE = Pattern.compile("[$%]\\d|#");
    private static final Map<String, String> LIMITS = Map.of(
            "2147483647", "Integer.MAX_VALUE",
            "-2147483648", "Integer.MIN_VALUE",
            "9223372036854775807", "Long.MAX_VALUE",
            "-9223372036854775808", "Long.MIN_VALUE",
            "Infinity", "Double.POSITIVE_INFINITY",
            "-Infinity", "Double.NEGATIVE_INFINITY");

    private final List<String> parameters;
    private @Nullable Term quantifier;
    private boolean inOld;

    /** A field that one of the parameters hides gets a "this". */
    public JmlPrinter(List<String> parameters) {
        this.parameters = parameters;
    }

    public String print(Term term) {
        if (!inOld && isOldPath(term)) {
            inOld = true;
            String path = print(term);
            inOld = false;
            return "\\old(" + path + ")";
        }
        return switch (term.op()) {
            case OLD, NOW -> term.name();
            case RESULT -> "\\result";
            case NULL -> "null";
            case NUMBER -> LIMITS.getOrDefault(term.name(), term.name());
            case TEXT -> Literals.quote(term.name());
            case GET -> field(term);
            case FOR_ALL -> quantified(term);
            case ALL -> quantifier == null ? "\\all" : print(quantifier.part(0));
            case ELEMENT -> isOverNodes() ? NODES : print(Term.ALL) + "[i]";
            case INDEX -> isOverNodes() ? "\\index(n)" : "i";
            case NOT ->
                term.part(0).op() == Op.IS
                        ? fill("$1 != #", term.part(0), term.part(0).name())
                        : fill(term.op().pattern, term, "");
            case LENGTH ->
                term.part(0).op() == Op.REACH && term.part(0).part(0).op() == Op.CHILD
                        ? fill("\\count(%1)", term.part(0), "")
                        : fill(term.op().pattern, term, "");
            case CHILD -> fill(term.op().pattern, term, term.name().replaceFirst(" .*", ""));
            case HEIGHT ->
                fill(
                        term.op().pattern,
                        term,
                        term.name().replaceFirst("^[^;]*", "").replace(';', ','));
            default -> fill(pattern(term), term, term.name());
        };
    }

    private String pattern(Term term) {
        if (term.op() == Op.INDEX_OF && term.part(0).equals(Term.ALL) && isOverNodes()) {
            return "\\index(%2)";
        } else if (term.op() == Op.IS_SORTED && term.part(1).equals(Term.NULL)) {
            return "\\sorted(%1)";
        } else if (term.op() == Op.IN_ORDER && term.part(2).equals(Term.NULL)) {
            return "%1 <= %2";
        }
        return term.op() == Op.HASH && term.name().equals("hashCode") ? "$2.hashCode()" : term.op().pattern;
    }

    private String field(Term term) {
        Term owner = term.part(0);
        if (owner.name().equals(Call.THIS) && owner.parts().isEmpty()) {
            boolean hidden = parameters.contains(term.name())
                    || (quantifier != null && term.name().matches("[in]"));
            return (hidden ? "this." : "") + term.name();
        }
        return term.name().startsWith("\\") ? print(owner) : fill(term.op().pattern, term, term.name());
    }

    private String quantified(Term term) {
        String range = print(term.part(0));
        quantifier = term;
        String body = print(term.part(1));
        boolean nodes = isOverNodes();
        quantifier = null;
        return nodes
                ? "(\\forall n; " + range + ".has(n); " + body + ")"
                : "(\\forall int i; 0 <= i && i < " + range + ".length; " + body + ")";
    }

    private boolean isOverNodes() {
        return quantifier == null || quantifier.name().equals(NODES);
    }

    private String fill(String pattern, Term term, String name) {
        return HOLE.matcher(pattern).replaceAll(hole -> {
            if (hole.group().equals("#")) {
                return Matcher.quoteReplacement(name);
            }
            int index = hole.group().charAt(1) - '1';
            String text = print(term.part(index));
            return Matcher.quoteReplacement(
                    hole.group().charAt(0) == '$' && needsBrackets(term, index) ? "(" + text + ")" : text);
        });
    }

    private static boolean needsBrackets(Term term, int index) {
        Op.Precedence outer = term.op().precedence;
        Op.Precedence inner = term.part(index).name().startsWith("-")
                ? Op.Precedence.UNARY
                : term.part(index).op().precedence;
        if (outer != inner) {
            return inner.compareTo(outer) < 0
                    || (outer == Op.Precedence.DISJUNCTION && inner == Op.Precedence.CONJUNCTION);
        }
        return outer != Op.Precedence.PRIMARY
                && (index > 0
                        || outer == Op.Precedence.RELATION
                        || outer == Op.Precedence.UNARY
                        || outer == Op.Precedence.IMPLICATION);
    }

    private static boolean isOldPath(Term term) {
        return switch (term.op()) {
            case OLD -> true;
            case GET, EACH, REACH -> isOldPath(term.part(0));
            case SLICE -> isOldPath(term.part(0)) && term.part(1).isConstant() && isOldPath(term.part(2));
            default -> false;
        };
    }
}
