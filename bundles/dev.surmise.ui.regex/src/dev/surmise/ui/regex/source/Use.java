package dev.surmise.ui.regex.source;

import dev.surmise.regex.Mode;
import dev.surmise.ui.Failures;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ArrayInitializer;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.MemberValuePair;
import org.eclipse.jdt.core.dom.MethodInvocation;
import org.eclipse.jdt.core.dom.Name;
import org.eclipse.jdt.core.dom.NormalAnnotation;

/** A call or an annotation that takes a regex, and what it shows of the regex's mode and flags. */
record Use(Expression user, Expression regex, Optional<Mode> mode) {
    static Optional<Use> of(ASTNode node) {
        if (node instanceof NormalAnnotation annotation
                && lastPart(annotation.getTypeName()).equals("Pattern")) {
            return member(annotation, "regexp").map(regex -> new Use(annotation, regex, Optional.of(Mode.MATCHES)));
        }
        if (!(node instanceof MethodInvocation call) || call.arguments().isEmpty()) {
            return Optional.empty();
        }
        Expression regex = (Expression) call.arguments().get(0);
        return switch (Syntax.method(call)) {
            case "java.util.regex.Pattern.compile" ->
                Optional.of(new Use(call, regex, runs(call).findFirst().flatMap(Use::modeOf)));
            case "java.util.regex.Pattern.matches", "java.lang.String.matches" ->
                Optional.of(new Use(call, regex, Optional.of(Mode.MATCHES)));
            case "java.lang.String.split", "java.lang.String.replaceAll", "java.lang.String.replaceFirst" ->
                Optional.of(new Use(call, regex, Optional.of(Mode.FIND)));
            default -> Optional.empty();
        };
    }

    /** The use whose whole regex the expression is. */
    static Optional<Use> taking(Expression regex) {
        ASTNode parent = regex.getParent();
        return of(parent instanceof MemberValuePair ? parent.getParent() : parent)
                .filter(use -> use.regex == regex);
    }

    boolean compiles() {
        return user instanceof MethodInvocation call
                && call.getName().getIdentifier().equals("compile");
    }

    Flags flags() throws CoreException {
        if (user instanceof NormalAnnotation annotation) {
            return Flags.ofNames(member(annotation, "flags").stream()
                    .flatMap(value -> value instanceof ArrayInitializer array
                            ? Syntax.expressions(array.expressions())
                            : Stream.of(value))
                    .map(Use::lastPart)
                    .toList());
        }
        List<?> arguments = ((MethodInvocation) user).arguments();
        if (!compiles() || arguments.size() == 1) {
            return Flags.NONE;
        }
        if (((Expression) arguments.get(1)).resolveConstantExpressionValue() instanceof Integer bits) {
            return Flags.ofBits(bits);
        }
        throw Failures.refusal(
                "The flags " + arguments.get(1) + " are not constant, so the regex's meaning is unknown.");
    }

    /** Only the match is known where the limit or the replacement is not constant. */
    Call call() {
        Expression run = compiles() ? runs(user).findFirst().orElse(null) : user;
        if (run instanceof MethodInvocation call) {
            List<Expression> arguments = Syntax.expressions(call.arguments()).toList();
            String name = call.getName().getIdentifier();
            if (name.startsWith("split") && arguments.size() == 1) {
                return new Call.Split(0);
            }
            if (name.equals("split") && arguments.get(1).resolveConstantExpressionValue() instanceof Integer limit) {
                return new Call.Split(limit);
            }
            if (name.equals("replaceAll")) {
                return Syntax.constant(arguments.get(arguments.size() - 1))
                        .<Call>map(Call.ReplaceAll::new)
                        .orElseGet(Call.Match::new);
            }
        }
        return new Call.Match();
    }

    /** The calls that run a pattern or its matchers. */
    private static Stream<MethodInvocation> runs(Expression receiver) {
        return Syntax.occurrences(receiver)
                .filter(use -> use.getLocationInParent() == MethodInvocation.EXPRESSION_PROPERTY)
                .map(use -> (MethodInvocation) use.getParent())
                .flatMap(call -> call.getName().getIdentifier().equals("matcher")
                        ? runs(call)
                        : Stream.of(call).filter(run -> modeOf(run).isPresent()));
    }

    private static Optional<Mode> modeOf(MethodInvocation call) {
        return switch (call.getName().getIdentifier()) {
            case "matches", "asMatchPredicate" -> Optional.of(Mode.MATCHES);
            case "lookingAt" -> Optional.of(Mode.LOOKING_AT);
            case "find", "results", "replaceAll", "replaceFirst", "split", "splitAsStream", "asPredicate" ->
                Optional.of(Mode.FIND);
            default -> Optional.empty();
        };
    }

    private static Optional<Expression> member(NormalAnnotation annotation, String name) {
        List<?> pairs = annotation.values();
        return pairs.stream()
                .map(MemberValuePair.class::cast)
                .filter(pair -> pair.getName().getIdentifier().equals(name))
                .map(MemberValuePair::getValue)
                .findFirst();
    }

    private static String lastPart(Expression expression) {
        String dotted = expression instanceof Name name ? name.getFullyQualifiedName() : "";
        return dotted.substring(dotted.lastIndexOf('.') + 1);
    }
}
