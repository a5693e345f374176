package dev.surmise.contracts.internal.writing;

import dev.surmise.contracts.Harness;
import dev.surmise.contracts.internal.checks.Call;
import dev.surmise.contracts.internal.checks.Texts;
import dev.surmise.contracts.internal.exploring.Repertoire;
import dev.surmise.contracts.internal.exploring.Routine;
import dev.surmise.contracts.internal.study.BreachSearch;
import dev.surmise.testgen.SourceFile;
import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.writing.Trees;
import dev.surmise.testgen.internal.writing.source.Layout;
import dev.surmise.testgen.internal.writing.source.Literals;
import dev.surmise.testgen.internal.writing.source.Place;
import dev.surmise.testgen.internal.writing.source.Script;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the Java around the clauses: their class, the test that makes the calls, and a test for each breach. */
public final class HarnessWriter {
    private static final String JUPITER = "org.junit.jupiter.api.";

    private final Place place;
    private final Repertoire repertoire;
    private final ChecksClass checks;

    /** A breach, with the invariants that it breaks. */
    public record Broken(BreachSearch.Found found, List<String> invariants) {}

    public HarnessWriter(Place place, Repertoire repertoire, List<Routine> routines) {
        this.place = place;
        this.repertoire = repertoire;
        checks = new ChecksClass(place, repertoire, routines);
    }

    public Harness write(Plan plan, List<String> observers, List<Broken> breaches) {
        List<SourceFile> tests = new ArrayList<>(contractTest(plan).stream().toList());
        if (!breaches.isEmpty()) {
            tests.add(breachTest(breaches));
        }
        return new Harness(
                place.path(checks.name()),
                checks.pieces(
                        observers,
                        breaches.stream().anyMatch(it -> it.invariants().isEmpty())),
                tests);
    }

    /** As lines of plain Java. */
    public List<String> statements(TestCase test) {
        return lines(new Script(place, "", Map.of()).statements(test, List.of()), 0)
                .lines()
                .toList();
    }

    private Optional<SourceFile> contractTest(Plan plan) {
        String name = place.stem() + "ContractTest";
        Script script = new Script(place, name, checks.wrappers());
        List<TestCase> walks = plan.starts().isEmpty()
                ? List.of()
                : Stream.concat(
                                plan.starts().stream().map(start -> new TestCase(List.of(start))),
                                Stream.concat(plan.building().stream(), plan.others().stream())
                                        .map(step -> new TestCase(
                                                List.of(plan.starts().get(0), step))))
                        .toList();
        Set<TestCase> compiling = Script.compiling(
                place,
                Stream.concat(walks.stream(), plan.sequences().values().stream().flatMap(List::stream))
                        .toList());
        List<String> methods = new ArrayList<>();
        plan.sequences().forEach((routine, tests) -> {
            String body = tests.stream()
                    .filter(compiling::contains)
                    .map(test -> Layout.lines("attempt(" + lambda("()", script.statements(test, List.of())) + ");", 8))
                    .collect(Collectors.joining());
            if (!body.isEmpty()) {
                methods.add(
                        method(script, "", checks.wrappers().get(routine.operation()) + "KeepsItsContract()", body));
            }
        });
        // Walks with fewer calls would be other walks than those that were rehearsed.
        if (!walks.isEmpty() && compiling.containsAll(walks)) {
            methods.add(method(script, "", "contractsHoldOnRandomWalks() throws Throwable", walk(script, plan)));
        }
        return Optional.of(methods)
                .filter(it -> !it.isEmpty())
                .map(it ->
                        file(script, name, "Checks the contracts in {@link " + checks.name() + "} on many calls.", it));
    }

    private String walk(Script script, Plan plan) {
        String list = script.type(List.class);
        String support = script.type(ChecksClass.CHECKS);
        String type = script.type(repertoire.declared());
        String made = " = new " + script.type(ArrayList.class) + "<>();";
        List<String> statements =
                new ArrayList<>(List.of(list + "<" + support + ".Call.Body<" + type + ">> starts" + made));
        for (Value.Call start : plan.starts()) {
            List<String> making = new ArrayList<>(script.statements(new TestCase(List.of(start)), List.of()));
            String last = making.remove(making.size() - 1);
            making.add(making.isEmpty() ? last : "return " + last);
            statements.add("starts.add(" + lambda("()", making) + ");");
        }
        for (String group : List.of("building", "others")) {
            statements.addAll(List.of("", list + "<" + support + ".Walks.Step<" + type + ">> " + group + made));
            for (Value.Call step : group.equals("building") ? plan.building() : plan.others()) {
                statements.add(group + ".add("
                        + lambda(
                                "it",
                                script.statements(
                                        new TestCase(List.of(plan.starts().get(0), step)), List.of("it")))
                        + ");");
            }
        }
        statements.addAll(List.of("", support + ".Walks.walk(starts, building, others);"));
        return lines(statements, 8);
    }

    private SourceFile breachTest(List<Broken> breaches) {
        String name = place.stem() + "BreachTest";
        Operation valid = standIn("hashCode", List.of(repertoire.declared()));
        Operation other = standIn("equals", List.of(repertoire.declared(), JavaType.STRING));
        Script script =
                new Script(place, name, Map.of(valid, ChecksClass.CHECK_INVARIANTS, other, ChecksClass.CHECK_IS_NOT));
        List<String> methods = new ArrayList<>();
        Map<String, Integer> namesakes = new HashMap<>();
        for (Broken breach : breaches) {
            TestCase test = breach.found().test();
            Value object = Trees.last(test).parts().get(0);
            Value.Call check = breach.invariants().isEmpty()
                    ? new Value.Call(
                            other,
                            List.of(
                                    object,
                                    new Value.Literal(
                                            JavaType.STRING,
                                            Texts.whole(breach.found().object().now(Call.THIS)))))
                    : new Value.Call(valid, List.of(object));
            String reason = breach.invariants().isEmpty()
                    ? "The network rejects the object."
                    : "It breaks: " + String.join(" ", breach.invariants());
            String method = breach.found().routine().executable().getName() + "LeavesItValid";
            int number = namesakes.merge(method, 1, Integer::sum);
            methods.add(method(
                    script,
                    "    @" + script.type(JUPITER + "Disabled") + "(" + Literals.quote(reason) + ")\n",
                    method + (number > 1 ? number : "") + "() throws Exception",
                    lines(script.statements(test.insert(test.length(), check), List.of()), 8)));
        }
        return file(
                script, name, "Calls that leave an object invalid. Enable a test once its fault is fixed.", methods);
    }

    /** An operation that is only ever printed, as its wrapper. */
    private static Operation standIn(String name, List<JavaType> parameters) {
        Method method = Stream.of(Objects.class.getMethods())
                .filter(it -> it.getName().equals(name) && it.getParameterCount() == parameters.size())
                .findFirst()
                .orElseThrow();
        return new Operation(method, parameters, JavaType.of(void.class));
    }

    private SourceFile file(Script script, String name, String comment, List<String> methods) {
        String body = String.join("\n", methods) + script.helpers();
        String owner = (place.packageName().isEmpty() ? "" : place.packageName() + ".") + checks.name();
        List<String> imports =
                new ArrayList<>(body.contains("attempt(") ? List.of(ChecksClass.CHECKS + ".Walks.attempt") : List.of());
        for (String wrapper : Stream.concat(
                        checks.wrappers().values().stream(),
                        Stream.of(ChecksClass.CHECK_INVARIANTS, ChecksClass.CHECK_IS_NOT))
                .toList()) {
            if (!place.packageName().isEmpty()
                    && Pattern.compile("(?<![\\w.])" + Pattern.quote(wrapper) + "\\(")
                            .matcher(body)
                            .find()) {
                imports.add(owner + "." + wrapper);
            }
        }
        // Nothing can be imported from the unnamed package.
        String parent = place.packageName().isEmpty() ? " extends " + checks.name() : "";
        String text = script.head(imports) + "/** " + comment + " Generated by Surmise. */\n" + script.suppression()
                + "class " + name + parent + " {\n" + body + "}\n";
        return new SourceFile(place.path(name), text, methods.size());
    }

    private static String method(Script script, String annotation, String head, String body) {
        return "    @" + script.type(JUPITER + "Test") + "\n" + annotation + "    void " + head + " {\n" + body
                + "    }\n";
    }

    private static String lambda(String parameter, List<String> statements) {
        String first = statements.get(0);
        return parameter + " -> "
                + (statements.size() == 1
                        ? first.substring(0, first.length() - 1)
                        : statements.stream()
                                .map(it -> "\n    " + it.replace("\n", "\n    "))
                                .collect(Collectors.joining("", "{", "\n}")));
    }

    private static String lines(List<String> statements, int margin) {
        return statements.stream()
                .map(it -> it.isEmpty() ? "\n" : Layout.lines(it, margin))
                .collect(Collectors.joining());
    }
}
