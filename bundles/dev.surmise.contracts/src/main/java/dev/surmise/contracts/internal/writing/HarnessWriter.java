package dev.surmise.contracts.internal.writing;

import dev.surmise.contracts.Harness;
import dev.surmise.contracts.internal.exploring.Repertoire;
import dev.surmise.contracts.internal.exploring.Routine;
import dev.surmise.contracts.internal.study.BreachSearch;
import dev.surmise.testgen.SourceFile;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.writing.source.Layout;
import dev.surmise.testgen.internal.writing.source.Place;
import dev.surmise.testgen.internal.writing.source.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the Java around the clauses: their class, the test that makes the calls, and a test for each breach. */
public final class HarnessWriter {

    private final Place place;
    private final Repertoire repertoire;
    private final ChecksClass checks;
    private final TestClasses classes;

    /** A breach, with the invariants that it breaks. */
    public record Broken(BreachSearch.Found found, List<String> invariants) {}

    public HarnessWriter(Place place, Repertoire repertoire, List<Routine> routines) {
        this.place = place;
        this.repertoire = repertoire;
        checks = new ChecksClass(place, repertoire, routines);
        classes = new TestClasses(place, checks);
    }

    public Harness write(Plan plan, List<String> observers, List<Broken> breaches) {
        List<SourceFile> tests = new ArrayList<>(contractTest(plan).stream().toList());
        if (!breaches.isEmpty()) {
            tests.add(new BreachTests(place, repertoire, classes).write(breaches));
        }
        return new Harness(place.path(checks.name()), checks.pieces(observers), tests);
    }

    /** As lines of plain Java. */
    public List<String> statements(TestCase test) {
        return TestClasses.lines(new Script(place, "", Map.of()).statements(test, List.of()), 0)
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
                methods.add(TestClasses.method(
                        script, "", checks.wrappers().get(routine.operation()) + "KeepsItsContract()", body));
            }
        });
        // Walks with fewer calls would be other walks than those that were rehearsed.
        if (!walks.isEmpty() && compiling.containsAll(walks)) {
            methods.add(TestClasses.method(
                    script, "", "contractsHoldOnRandomWalks() throws Throwable", walk(script, plan)));
        }
        return Optional.of(methods)
                .filter(it -> !it.isEmpty())
                .map(it -> classes.file(
                        script, name, "Checks the contracts in {@link " + checks.name() + "} on many calls.", it));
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
        return TestClasses.lines(statements, 8);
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
}
