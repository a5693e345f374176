package dev.surmise.testgen.internal.writing.source;

import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.runtime.Helpers;
import dev.surmise.testgen.internal.writing.Draft;
import dev.surmise.testgen.internal.writing.Ending;
import dev.surmise.testgen.internal.writing.Expectation;
import dev.surmise.testgen.internal.writing.Steps;
import dev.surmise.testgen.internal.writing.Trees;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The statements of a test method: it arranges, acts and asserts, with a blank line before the call that it is about. */
final class Body {
    private static final int SHORT = 60;

    private final Draft draft;
    private final boolean passes;
    private final Imports imports;
    private final Place place;
    private final Expressions expressions;
    private final Assertions assertions;
    private final Set<String> variables = new HashSet<>();
    private final List<String> statements = new ArrayList<>();

    Body(TestMethod method, Imports imports, Place place, Expressions expressions) {
        draft = method.draft();
        passes = method.finding().isEmpty();
        this.imports = imports;
        this.place = place;
        this.expressions = expressions;
        assertions = new Assertions(imports, expressions);
    }

    /** An empty one is a blank line. The first steps may be there already, as variables. */
    List<String> statements(List<String> given) {
        variables.addAll(given);
        draft.test().steps().stream()
                .filter(step -> step.operation().isAnonymous())
                .forEach(step -> variables.addAll(Stubs.hiddenNames(step.type().raw())));
        IntStream.range(0, given.size()).forEach(step -> expressions.define(step, given.get(step)));
        for (int step = given.size(); step < draft.test().length(); step++) {
            if (step == draft.actions() - 1 && statements.size() > 1) {
                statements.add("");
            }
            if (step == draft.test().length() - 1 && draft.ending().isPresent()) {
                expectException(draft.ending().get());
            } else {
                add(step);
            }
        }
        return statements;
    }

    private void add(int step) {
        Value.Call call = draft.test().steps().get(step);
        Value value = Steps.meaning(call);
        Expectation expected = draft.expected().get(step);
        long uses = Trees.uses(draft.test(), step)
                + draft.expected().values().stream()
                        .filter(it -> it.value().orElse(null) instanceof Value.Result same && same.step() == step)
                        .count();
        if (value instanceof Value.Group group
                && !group.type().raw().isArray()
                && !Expressions.isOneExpression(group)) {
            fill(step, group);
        } else if (value instanceof Value.Result) {
            check(expected, expressions.of(value), call.type());
        } else if (uses == 1 && expected == null && value instanceof Value.Group array && isVarargs(array, step)) {
            expressions.spread(step, array);
        } else if (uses == 1
                && expected == null
                && isInert(value, step)
                && Layout.width(expressions.of(value)) <= SHORT) {
            expressions.define(step, expressions.of(value));
        } else if (uses > 0
                || (expected != null && (Assertions.isByRows(expected) || isInferred(call)))
                || !isStatement(value, expected)) {
            String text = value instanceof Value.Group array
                            && array.type().arguments().isEmpty()
                            && array.type().raw().isArray()
                    ? expressions.elements(array)
                    : expressions.of(value);
            check(expected, declare(step, call, text), call.type());
        } else if (expected != null) {
            check(expected, expressions.of(value), call.type());
        } else {
            statements.add(
                    step == draft.actions() - 1 && draft.expected().isEmpty() && passes
                            ? doesNotThrow(value)
                            : expressions.of(value) + ";");
        }
    }

    private String doesNotThrow(Value call) {
        return Layout.list(imports.assertion("assertDoesNotThrow") + "(", List.of("() -> " + inLambda(call)), ");");
    }

    /** What a lambda throws is not the method's to declare. */
    private String inLambda(Value call) {
        int declared = expressions.checked().size();
        String text = expressions.of(call);
        expressions.checked().subList(declared, expressions.checked().size()).clear();
        return text;
    }

    private static boolean isStatement(Value value, @Nullable Expectation expected) {
        return expected != null
                || (value instanceof Value.Call call && !(call.operation().member() instanceof Field));
    }

    /** Its type depends on where it stands, which would leave the choice of an assertion open. */
    private static boolean isInferred(Value.Call call) {
        return call.operation().member() instanceof Method method
                && method.getTypeParameters().length > 0
                && (method.getGenericReturnType() instanceof TypeVariable<?>
                        || call.type().raw().isArray());
    }

    private boolean isVarargs(Value.Group array, int step) {
        return draft.test().steps().stream()
                .anyMatch(user -> !user.parts().isEmpty() && expressions.canSpread(step, array, user));
    }

    /** Whether it can move into the one call that uses it, since no code under test can tell when it is made. */
    private boolean isInert(Value value, int step) {
        boolean direct = IntStream.range(step + 1, draft.actions())
                .mapToObj(draft.test().steps()::get)
                .anyMatch(user -> user.equals(Steps.meaning(user))
                        && !user.operation().isAnonymous()
                        && user.parts().stream()
                                .skip(user.operation().hasReceiver() ? 1 : 0)
                                .anyMatch(part -> part instanceof Value.Result result && result.step() == step));
        if (!direct || !value.type().arguments().isEmpty() || value instanceof Value.Stub) {
            return false;
        } else if (value instanceof Value.Call call) {
            Class<?> owner = call.operation().member().getDeclaringClass();
            boolean plain = !(call.operation().member() instanceof Executable it) || it.getExceptionTypes().length == 0;
            return plain
                    && (owner.getModule().isNamed() || owner == Helpers.class)
                    && !call.operation().hasReceiver()
                    && call.parts().stream().allMatch(Value.Literal.class::isInstance);
        }
        return !TestCase.uses(value, other -> true);
    }

    private void fill(int step, Value.Group group) {
        String name = declare(
                step,
                draft.test().steps().get(step),
                "new " + imports.of(group.type().raw()) + "<>()");
        int each = group.isMap() ? 2 : 1;
        for (int i = 0; i < group.parts().size(); i += each) {
            statements.add(Layout.list(
                    name + (group.isMap() ? ".put(" : ".add("),
                    group.parts().subList(i, i + each).stream()
                            .map(expressions::of)
                            .toList(),
                    ");"));
        }
    }

    private String declare(int step, Value.Call call, String text) {
        boolean result = step == draft.actions() - 1 && call.operation().member() instanceof Method && step > 0;
        String name = fresh(result ? "result" : Names.variable(call));
        expressions.define(step, name);
        statements.add(imports.exact(call.type()) + " " + name + (text.startsWith("{") ? " = " : " =" + Layout.SPACE)
                + text + ";");
        return name;
    }

    private String fresh(String wanted) {
        String name = wanted;
        for (int number = 2; !variables.add(name); number++) {
            name = wanted + number;
        }
        return name;
    }

    private void check(@Nullable Expectation expected, String actual, JavaType type) {
        if (expected != null) {
            statements.addAll(assertions.of(expected, actual, type));
        }
    }

    private void expectException(Ending ending) {
        String type = imports.of(place.visible(ending.type()));
        String expecting = Layout.list(
                imports.assertion("assertThrows") + "(",
                List.of(type + ".class", "() -> " + inLambda(draft.focus())),
                ");");
        if (ending.message().isEmpty()) {
            statements.add(expecting);
            return;
        }
        String name = fresh("thrown");
        statements.add(type + " " + name + " =" + Layout.SPACE + expecting);
        check(
                new Expectation(Optional.of(
                        new Value.Literal(JavaType.STRING, ending.message().get()))),
                name + ".getMessage()",
                JavaType.STRING);
    }
}
