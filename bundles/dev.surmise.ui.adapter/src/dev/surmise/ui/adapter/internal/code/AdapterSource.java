package dev.surmise.ui.adapter.internal.code;

import dev.surmise.api.Input;
import dev.surmise.api.Outputs;
import dev.surmise.api.Values;
import dev.surmise.api.VirtualTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.ITypeBinding;

/** Writes an adapter. Indenting is left to the project's formatter. */
public final class AdapterSource {
    /** The most inputs that the values of one method's parameters may give. */
    private static final int MOST_VALUES = 64;

    private final String className;
    private final Subject subject;
    private final List<Operation> inputs;
    private final Imports imports;
    private final Names variables = new Names(Body.OUTPUTS, Body.TIME, "unused");
    private final Names methods = new Names(
            "wait", "notify", "notifyAll", "getClass", "toString", "hashCode", "equals", "clone", "finalize", "sign");
    private final Set<String> injectedFields = new TreeSet<>();
    private final String field;
    private final Body constructor;
    private boolean complete = true;

    private AdapterSource(String packageName, String className, Subject subject, List<Operation> inputs) {
        this.className = className;
        this.subject = subject;
        this.inputs = inputs;
        imports = new Imports(packageName, className);
        imports.raw(subject.type());
        String wish = Names.of(subject.type());
        field = variables.fresh(variables.isFree(wish) ? wish : "system");
        constructor = new Body(imports, variables);
    }

    public static String write(String packageName, String className, Subject subject, List<Operation> inputs) {
        return new AdapterSource(packageName, className, subject, inputs).text();
    }

    /** Whether the adapter would run as it is, with no TODO in it. */
    public static boolean complete(String packageName, Subject subject, List<Operation> inputs) {
        AdapterSource source = new AdapterSource(packageName, "", subject, inputs);
        source.text();
        return source.complete && source.constructor.complete();
    }

    private String text() {
        boolean instance = inputs.stream().anyMatch(input -> !Types.isStatic(input.method()));
        String creation = instance
                ? Construction.of(subject.type(), constructor).orElseGet(() -> constructor.missing(subject.type()))
                : "";
        List<Operation> others = subject.operations().stream()
                .filter(other ->
                        instance && !inputs.contains(other) && !other.method().isDeprecated())
                .toList();
        List<String> listeners = others.stream()
                .filter(other -> Suggestions.registers(other) && Arguments.canMake(other, imports.packageName()))
                .map(other -> call(other, Map.of(), constructor) + ";")
                .toList();
        Optional<String> closer =
                others.stream().filter(Suggestions::closes).findFirst().map(this::closer);

        List<String> members = new ArrayList<>(inputs.stream().map(this::input).toList());
        members.add(0, state(creation, listeners));
        closer.ifPresent(members::add);
        if (inputs.stream().anyMatch(input -> Results.isNumber(input.method().getReturnType()))) {
            members.add(Results.SIGN);
        }
        String comment = "/** Lets Surmise learn {@link " + imports.raw(subject.type()) + "}. */\n";
        return imports.header() + "\n" + comment + "public class " + className + " {\n" + String.join("\n", members)
                + "}\n";
    }

    /** The fields, and a constructor if they need one. */
    private String state(String creation, List<String> listeners) {
        StringBuilder fields = new StringBuilder();
        List<String> statements = new ArrayList<>();
        for (String name : injectedFields) {
            fields.append("private final " + declaration(constructor.use(name)) + ";\n");
            statements.add("this." + name + " = " + name + ";");
        }
        boolean plain =
                constructor.injected().isEmpty() && constructor.throwsClause().isEmpty() && listeners.isEmpty();
        if (!creation.isEmpty()) {
            fields.append("private final " + imports.of(subject.type()) + " " + field + (plain ? " = " + creation : "")
                    + ";\n");
            statements.add(field + " = " + creation + ";");
        }
        statements.addAll(listeners);
        String parameters =
                constructor.injected().stream().map(this::declaration).collect(Collectors.joining(", "));
        return fields
                + (plain
                        ? ""
                        : "\n"
                                + method(
                                        className + "(" + parameters + ")",
                                        constructor,
                                        String.join("\n", statements)));
    }

    private String declaration(String injected) {
        return imports.of(injected.equals(Body.TIME) ? VirtualTime.class : Outputs.class) + " " + injected;
    }

    private String input(Operation operation) {
        Body body = new Body(imports, variables);
        Map<Integer, String> given = new HashMap<>();
        List<String> declarations = new ArrayList<>();
        List<Operation.Parameter> parameters = operation.parameters();
        // A text may be compared with one that the object was made with, so try that and another.
        boolean varyText = constructor.usesText();
        int values = 1;
        for (int i = 0; i < parameters.size(); i++) {
            ITypeBinding type = parameters.get(i).type();
            boolean text = varyText && Types.is(type, String.class);
            int choices = text ? 2 : Arguments.choices(type);
            if (choices > 0 && values * choices <= MOST_VALUES && imports.visible(type)) {
                values *= choices;
                varyText &= !text;
                given.put(i, body.names.fresh(parameters.get(i).name()));
                String listed = text ? "@" + imports.of(Values.class) + "({\"a\", \"b\"}) " : "";
                declarations.add(listed + imports.of(type) + " " + given.get(i));
            }
        }
        Results.Result result = Results.of(operation, call(operation, given, body), imports);
        injectedFields.addAll(body.injected());
        complete &= body.complete();
        String signature = result.type() + " " + inputName(operation) + "(" + String.join(", ", declarations) + ")";
        return "@" + imports.of(Input.class) + "\n" + method(signature, body, result.statement());
    }

    /** Overloads are told apart by the types of their parameters. */
    private String inputName(Operation operation) {
        String name = operation.name();
        boolean overloaded =
                inputs.stream().filter(other -> other.name().equals(name)).count() > 1;
        String types = Stream.of(operation.method().getParameterTypes())
                .map(type -> Names.capitalized(type.getErasure().getName().replace("[]", "Array")))
                .collect(Collectors.joining());
        return methods.fresh(overloaded || !methods.isFree(name) ? name + types : name);
    }

    private String closer(Operation close) {
        Body body = new Body(imports, variables);
        return method("void " + methods.fresh("close") + "()", body, call(close, Map.of(), body) + ";");
    }

    private String call(Operation operation, Map<Integer, String> given, Body body) {
        String target = Types.isStatic(operation.method()) ? imports.raw(subject.type()) : field;
        return target + "." + operation.name() + Arguments.of(operation, given, body, 0);
    }

    private static String method(String signature, Body body, String statements) {
        return "public " + signature + body.throwsClause() + " {\n" + statements + "\n}\n";
    }
}
