package dev.surmise.contracts.internal.writing;

import dev.surmise.contracts.internal.checks.Call;
import dev.surmise.contracts.internal.checks.Texts;
import dev.surmise.contracts.internal.exploring.Repertoire;
import dev.surmise.testgen.SourceFile;
import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.writing.source.Literals;
import dev.surmise.testgen.internal.writing.source.Place;
import dev.surmise.testgen.internal.writing.source.Script;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Writes a disabled test for each breach. */
record BreachTests(Place place, Repertoire repertoire, TestClasses classes) {
    SourceFile write(List<HarnessWriter.Broken> breaches) {
        String name = place.stem() + "BreachTest";
        Operation valid = standIn("hashCode", List.of(repertoire.declared()));
        Operation other = standIn("equals", List.of(repertoire.declared(), JavaType.STRING));
        Script script =
                new Script(place, name, Map.of(valid, ChecksClass.CHECK_INVARIANTS, other, ChecksClass.CHECK_IS_NOT));
        List<String> methods = new ArrayList<>();
        Map<String, Integer> namesakes = new HashMap<>();
        for (HarnessWriter.Broken breach : breaches) {
            TestCase test = breach.found().test();
            Value object = test.last().parts().get(0);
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
            methods.add(TestClasses.method(
                    script,
                    "    @" + script.type(TestClasses.JUPITER + "Disabled") + "(" + Literals.quote(reason) + ")\n",
                    method + (number > 1 ? number : "") + "() throws Exception",
                    TestClasses.lines(script.statements(test.insert(test.length(), check), List.of()), 8)));
        }
        return classes.file(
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
}
