package dev.surmise.contracts.internal.exploring;

import dev.surmise.contracts.internal.vocabulary.ClassFiles;
import dev.surmise.core.BadInputException;
import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.values.Catalog;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What may be called on a class, what of that is trusted, and what gets a contract. */
public final class Repertoire {
    private final Class<?> type;
    private final JavaType declared;
    private final Catalog catalog;
    private final List<Operation> all;
    private final List<Operation> trusted;
    private final List<Operation> trustedMethods;
    private final List<Operation> starts;
    private final List<Routine> targets;
    private final List<Operation> doubted;
    private final List<String> uncallable;
    private final Set<Member> named = new HashSet<>();
    private final Set<Member> trustedMembers = new HashSet<>();
    private final Map<Member, Boolean> open = new HashMap<>();
    private final ClassFiles files = new ClassFiles();
    private final boolean trustsAll;

    /** The two lists are as in {@code ContractTask}. */
    public Repertoire(Class<?> type, Catalog catalog, List<String> methods, List<String> trustedNames)
            throws BadInputException {
        this.type = type;
        this.catalog = catalog;
        declared = JavaType.declared(type, Map.of());
        trustsAll = trustedNames.isEmpty();
        Map<String, Operation> callable = new LinkedHashMap<>();
        Stream.concat(
                        catalog.targets().stream()
                                .filter(it -> !it.hasReceiver() && it.member().getDeclaringClass() == type),
                        catalog.methods(declared).stream().filter(Operation::hasReceiver))
                .sorted(Comparator.comparing((Operation it) -> !(it.member() instanceof Constructor<?>))
                        .thenComparing(it -> Naming.spelling(it))
                        .thenComparing(it -> Modifier.isAbstract(it.member().getModifiers())))
                .forEach(it -> callable.putIfAbsent(Naming.spelling(it), it));
        Naming naming = new Naming(type, callable.values());
        List<Operation> wanted = naming.select(methods);
        List<Operation> vouched = naming.select(trustedNames);
        uncallable = methods.stream().filter(naming::isUncallable).toList();
        Stream.concat(wanted.stream(), vouched.stream()).forEach(it -> named.add(it.member()));
        all = callable.values().stream().filter(it -> isOpen(it.member())).toList();
        List<Operation> makers = callable.values().stream()
                .filter(it -> !it.hasReceiver() && declared.accepts(it.result()))
                .toList();
        starts = makers.stream().anyMatch(all::contains)
                ? makers.stream().filter(all::contains).toList()
                : List.of();
        trusted = all.stream()
                .filter(it -> trustsAll || vouched.contains(it) || starts.contains(it))
                .toList();
        trustedMethods = trusted.stream().filter(Operation::hasReceiver).toList();
        trusted.forEach(it -> trustedMembers.add(it.member()));
        // A static function has no object to break.
        List<Operation> sound = wanted.stream()
                .filter(it -> trusted.contains(it) || !it.hasReceiver())
                .toList();
        doubted = wanted.stream().filter(it -> !sound.contains(it)).toList();
        targets = (methods.isEmpty() ? trusted.stream().filter(this::isOwn).toList() : sound)
                .stream().map(this::routine).toList();
        targets.forEach(it -> trustedMembers.add(it.operation().member()));
    }

    public Class<?> type() {
        return type;
    }

    public JavaType declared() {
        return declared;
    }

    public List<Routine> targets() {
        return targets;
    }

    /** The methods that were asked for, but get no contract since they are not trusted. */
    public List<Operation> doubted() {
        return doubted;
    }

    /** The names that were asked for, of public methods that no test can call. */
    public List<String> uncallable() {
        return uncallable;
    }

    public Routine routine(Operation operation) {
        return Routine.of(operation, files);
    }

    /** The constructors and factories. */
    public List<Operation> starts() {
        return starts;
    }

    /** The trusted methods that have a receiver. */
    public List<Operation> methods() {
        return trustedMethods;
    }

    public List<Operation> untrusted() {
        return all.stream()
                .filter(it -> it.hasReceiver() && !trusted.contains(it))
                .toList();
    }

    /** The methods that may be an observer. */
    public List<Operation> questions() {
        return methods().stream()
                .filter(it -> it.parameters().size() == 1
                        && Modifier.isPublic(it.member().getModifiers()))
                .toList();
    }

    /** The test up to its first step that a user could not take, or is not trusted. */
    public TestCase permitted(TestCase test) {
        int length = 0;
        while (length < test.length() && permits(test.steps().get(length))) {
            length++;
        }
        return test.first(length);
    }

    boolean permits(Value value) {
        if (value instanceof Value.Stub stub
                && (stub.type().raw() == Comparator.class || stub.type().raw() == Comparable.class)) {
            // It gives a constant answer, which is no order.
            return false;
        } else if (value.type().raw() == Comparator.class
                && value instanceof Value.Call made
                && made.operation().member().getDeclaringClass() == Comparator.class
                && value.parts().stream()
                        .anyMatch(part -> part.type().raw() != Comparator.class || part instanceof Value.Null)) {
            // Nor does a comparison of constant keys agree with equals, as maps and sets expect.
            return false;
        } else if (value instanceof Value.Call call
                && !(isOpen(call.operation().member()) && isTrusted(call.operation()))) {
            return false;
        }
        for (Value part : value.parts()) {
            if (!permits(part)) {
                return false;
            }
        }
        return true;
    }

    private boolean isTrusted(Operation operation) {
        return trustsAll
                || trustedMembers.contains(operation.member())
                || (!operation.hasReceiver() && (operation.member() instanceof Field || !catalog.isOwn(operation)));
    }

    /** The less visible methods of a public class may break its invariants for a moment. */
    private boolean isOpen(Member member) {
        return open.computeIfAbsent(
                member,
                it -> Modifier.isPublic(it.getModifiers())
                        || named.contains(it)
                        || !Modifier.isPublic(type.getModifiers())
                        || !catalog.isUnderTest(it.getDeclaringClass()));
    }

    /** What it inherits from the JDK is not its author's, and neither is what only a test implements. */
    private boolean isOwn(Operation operation) {
        Class<?> owner = operation.member().getDeclaringClass();
        boolean hollow = Modifier.isAbstract(operation.member().getModifiers()) && catalog.lacksSubclass(declared);
        return !hollow && (owner == type || !owner.getModule().isNamed());
    }
}
