package dev.surmise.testgen.internal.writing.source;

import dev.surmise.testgen.Finding;
import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.writing.Draft;
import dev.surmise.testgen.internal.writing.Steps;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints calls for a class that another writer lays out. Some operations go through static wrappers. */
public final class Script {
    private final Place place;
    private final Imports imports;
    private final Map<Operation, String> wrappers;
    private final Set<String> warnings = new TreeSet<>();
    private final Set<String> helpers = new TreeSet<>();

    /** A wrapper has a name of its own, and takes the operation's parameters. */
    public Script(Place place, String className, Map<Operation, String> wrappers) {
        this.place = place;
        this.wrappers = wrappers;
        imports = new Imports(place, className);
    }

    /** Those of the tests that compile, as far as this JVM can tell. */
    public static Set<TestCase> compiling(Place place, Collection<TestCase> tests) {
        Map<TestMethod, TestCase> methods = new LinkedHashMap<>();
        tests.forEach(test -> methods.put(method(Steps.flatten(test)), test));
        return new Compilation(place)
                .check("Trial", List.copyOf(methods.keySet())).methods().stream()
                        .map(methods::get)
                        .collect(Collectors.toSet());
    }

    public String type(JavaType type) {
        return imports.exact(type);
    }

    public String type(Class<?> type) {
        return imports.of(type);
    }

    /** A top-level type, by its full name. */
    public String type(String name) {
        return imports.of(name);
    }

    /** For {@link Layout}. The first steps may have been made already, as variables. */
    public List<String> statements(TestCase test, List<String> given) {
        Expressions expressions = new Expressions(imports, place, wrappers);
        TestCase start = new TestCase(IntStream.range(0, test.length())
                .mapToObj(i -> i < given.size()
                        ? Steps.naming(new Value.Null(test.steps().get(i).type()))
                        : test.steps().get(i))
                .toList());
        List<String> statements = new Body(method(Steps.flatten(start)), imports, place, expressions).statements(given);
        note(expressions);
        return statements.stream().filter(it -> !it.isEmpty()).toList();
    }

    /** A call of the operation itself, on variables. */
    public String call(Operation operation, List<String> variables) {
        Expressions expressions = new Expressions(imports, place, Map.of());
        List<Value> parts = new ArrayList<>();
        for (String variable : variables) {
            expressions.define(parts.size(), variable);
            parts.add(new Value.Result(operation.parameters().get(parts.size()), parts.size()));
        }
        String text = expressions.of(new Value.Call(operation, parts));
        note(expressions);
        return text;
    }

    /** The methods that the statements so far need. */
    public String helpers() {
        return helpers.stream()
                .map(helper -> "\n" + HelperSources.of(helper, imports))
                .collect(Collectors.joining());
    }

    /** The annotation for the warnings that the statements so far are sure to get, as a line, or nothing. */
    public String suppression() {
        return warnings.isEmpty()
                ? ""
                : warnings.stream()
                        .map(Literals::quote)
                        .collect(Collectors.joining(", ", "@SuppressWarnings({", "})\n"));
    }

    /** The package and the imports, which come last to be known. */
    public String head(List<String> staticImports) {
        return (place.packageName().isEmpty() ? "" : "package " + place.packageName() + ";\n\n")
                + staticImports.stream()
                        .sorted()
                        .map(it -> "import static " + it + ";\n")
                        .collect(Collectors.joining())
                + (staticImports.isEmpty() ? "" : "\n") + imports.declarations() + "\n";
    }

    private void note(Expressions expressions) {
        warnings.addAll(expressions.warnings());
        helpers.addAll(expressions.helpers());
    }

    /** With a finding, no assertion is added. */
    private static TestMethod method(TestCase flat) {
        return new TestMethod(
                new Draft(flat, flat.length(), false, Map.of(), Optional.empty()),
                Optional.of(new Finding(Finding.Kind.EXIT, "", "", "")));
    }
}
