package dev.surmise.testgen.internal.values;

import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.Subclass;
import dev.surmise.testgen.internal.runtime.Helpers;
import dev.surmise.testgen.internal.subject.Subject;
import java.io.Serializable;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What a test can call: the operations of the class under test, and those that make their arguments. */
public final class Catalog {
    private static final int MOST_SUBTYPES = 24;

    private final Subject subject;
    private final Access access;
    private final Members members;
    private final List<Class<?>> family;
    private final Map<JavaType, List<Operation>> methods = new HashMap<>();
    private final Map<JavaType, List<Operation>> producers = new HashMap<>();

    public Catalog(Subject subject) {
        this.subject = subject;
        access = new Access(subject.type());
        members = new Members(access);
        family = subject.family();
    }

    public Access access() {
        return access;
    }

    /** Whether a class is the one under test, nested in it, or a subclass of one of those. */
    public boolean isUnderTest(Class<?> type) {
        for (Class<?> member : family) {
            if (member.isAssignableFrom(type)) {
                return true;
            }
        }
        return false;
    }

    /** Whether an object is of a class under test, or is one of their lambdas. */
    public boolean hasOwnCode(Object object) {
        Class<?> type = object.getClass();
        return isUnderTest(type) || (type.isHidden() && family.contains(type.getNestHost()));
    }

    /** Whether calling an argument's methods is harmless, and may change what it does. */
    public boolean isConfigurable(Class<?> type) {
        return !Jdk.has(type) || type.getPackageName().equals("java.text");
    }

    public boolean canMake(JavaType type) {
        return type.raw().isEnum() || !producers(type).isEmpty() || Factory.canStub(type.raw());
    }

    /** Whether its only objects are those of a test's anonymous subclass. */
    public boolean lacksSubclass(JavaType type) {
        return producers(type).stream().anyMatch(Operation::isAnonymous);
    }

    /** What the class and its nested ones declare themselves. */
    public List<Operation> targets() {
        return family.stream()
                .filter(access::allows)
                .flatMap(type -> Stream.concat(
                        members.statics(type).stream()
                                .filter(member -> member instanceof Executable)
                                .flatMap(member -> resolved(() -> Operation.of(member, Map.of()))),
                        methods(JavaType.declared(type, Map.of())).stream().filter(this::isOwn)))
                .toList();
    }

    public boolean isOwn(Operation operation) {
        Class<?> owner = operation.member().getDeclaringClass();
        return family.contains(owner) || owner == Helpers.class;
    }

    public List<Operation> methods(JavaType receiver) {
        return methods.computeIfAbsent(
                receiver,
                unused -> Stream.concat(
                                members.methods(receiver.raw()).stream()
                                        .flatMap(method -> resolved(() -> Operation.on(receiver, method))),
                                serialization(receiver))
                        .toList());
    }

    /** Private code that only a round trip reaches. */
    private Stream<Operation> serialization(JavaType type) {
        boolean custom = family.contains(type.raw())
                && Serializable.class.isAssignableFrom(type.raw())
                && !members.methods(type.raw()).isEmpty()
                && Stream.of(type.raw().getDeclaredMethods())
                        .anyMatch(method -> method.getName().matches("readObject|readResolve|writeReplace"));
        return Stream.of(Helpers.class.getMethods())
                .filter(method -> custom && method.getName().equals("reserialize"))
                .map(method -> new Operation(method, List.of(type), type));
    }

    /** The operations whose result can be passed for a type. */
    List<Operation> producers(JavaType wanted) {
        List<Operation> known = producers.get(wanted);
        if (known == null) {
            try {
                known = Jdk.has(wanted.raw()) ? ofJdkType(wanted) : ofOwnType(wanted);
            } catch (TypeNotPresentException | LinkageError missingClass) {
                known = List.of();
            }
            producers.put(wanted, known);
        }
        return known;
    }

    private List<Operation> ofJdkType(JavaType wanted) {
        return Stream.concat(
                        Jdk.makers(wanted.raw())
                                .flatMap(type -> members.statics(type).stream())
                                .filter(Jdk::isUsable),
                        staticsOf(family.stream()))
                .flatMap(member -> giving(wanted, member))
                .toList();
    }

    private List<Operation> ofOwnType(JavaType wanted) {
        Class<?> raw = wanted.raw();
        List<Class<?>> near = Stream.concat(Stream.of(raw), Stream.concat(nested(raw), family.stream()))
                .distinct()
                .toList();
        List<Operation> found = new ArrayList<>(staticsOf(near.stream())
                .flatMap(member -> giving(wanted, member))
                .toList());
        if (found.isEmpty() || Modifier.isAbstract(raw.getModifiers())) {
            staticsOf(subtypes(raw).filter(type -> !near.contains(type)))
                    .flatMap(member -> giving(wanted, member))
                    .forEach(found::add);
        }
        if (found.isEmpty()) {
            staticsOf(samePackage(raw))
                    .flatMap(member -> giving(wanted, member))
                    .forEach(found::add);
        }
        // A builder's methods, and those of an object that hands its parts out.
        boolean builder = raw.isMemberClass();
        (found.isEmpty()
                        ? Stream.concat(near.stream(), samePackage(raw)).distinct()
                        : builder ? Stream.of(raw, raw.getEnclosingClass()) : nested(raw))
                .filter(access::allows)
                .flatMap(type ->
                        methods(JavaType.declared(type, positional(type.getTypeParameters(), wanted))).stream())
                .filter(operation -> operation.hasReceiver() && wanted.accepts(operation.result()))
                .forEach(found::add);
        if (found.stream().allMatch(operation -> operation.needs(raw))) {
            JavaType type = JavaType.declared(raw, positional(raw.getTypeParameters(), wanted));
            members.inheritable(raw).stream()
                    .flatMap(constructor -> resolved(() -> Subclass.through(constructor, type)))
                    .filter(operation -> wanted.accepts(operation.result()))
                    .forEach(found::add);
        }
        return found;
    }

    private Stream<Member> staticsOf(Stream<Class<?>> types) {
        return types.flatMap(type -> members.statics(type).stream());
    }

    private Stream<Class<?>> nested(Class<?> type) {
        return beside(type, name -> name.startsWith(type.getName() + "$"));
    }

    private Stream<Class<?>> samePackage(Class<?> type) {
        return beside(
                type,
                name -> name.substring(0, Math.max(0, name.lastIndexOf('.'))).equals(type.getPackageName()));
    }

    private Stream<Class<?>> beside(Class<?> type, Predicate<String> chosen) {
        return subject.index().beside(type.getName()).keySet().stream()
                .filter(chosen)
                .flatMap(name -> subject.find(name).stream());
    }

    private Stream<Class<?>> subtypes(Class<?> type) {
        return subject.index().subtypes(type.getName(), List.of(subject.type().getName(), type.getName())).stream()
                .<Class<?>>flatMap(name -> subject.find(name).stream())
                .filter(access::allows)
                .limit(MOST_SUBTYPES);
    }

    /** Type variables are taken to stand for the wanted type's arguments in order, which is nearly always so. */
    private Stream<Operation> giving(JavaType wanted, Member member) {
        Class<?> made = member instanceof Method method
                ? method.getReturnType()
                : member instanceof Field field ? field.getType() : member.getDeclaringClass();
        if (!wanted.raw().isAssignableFrom(made)) {
            return Stream.empty();
        }
        TypeVariable<?>[] variables =
                member instanceof Method method ? method.getTypeParameters() : made.getTypeParameters();
        return resolved(() -> Operation.of(member, positional(variables, wanted)))
                .filter(operation -> wanted.accepts(operation.result()));
    }

    private static Map<TypeVariable<?>, JavaType> positional(TypeVariable<?>[] variables, JavaType wanted) {
        Map<TypeVariable<?>, JavaType> bindings = new HashMap<>();
        for (int i = 0; i < Math.min(variables.length, wanted.arguments().size()); i++) {
            JavaType argument = wanted.arguments().get(i).with(JavaType.Variance.EXACT);
            if (Stream.of(variables[i].getBounds())
                    .allMatch(bound -> JavaType.of(bound, Map.of()).raw().isAssignableFrom(argument.raw()))) {
                bindings.put(variables[i], argument);
            }
        }
        return bindings;
    }

    private Stream<Operation> resolved(Supplier<Operation> operation) {
        try {
            return Stream.of(operation.get()).filter(access::allows);
        } catch (TypeNotPresentException | LinkageError e) {
            return Stream.empty();
        }
    }
}
