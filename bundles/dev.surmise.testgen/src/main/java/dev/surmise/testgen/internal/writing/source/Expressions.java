package dev.surmise.testgen.internal.writing.source;

import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.Subclass;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.runtime.Helpers;
import dev.surmise.testgen.internal.writing.Steps;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** The expressions of one test method as source, with what they make the method declare. */
final class Expressions {
    private final Imports imports;
    private final Literals literals;
    private final Place place;

    /** By step: a variable's name, or the expression itself if it is used only once. */
    private final Map<Integer, String> results = new HashMap<>();

    /** By step: the arrays whose elements stand in a call as its last arguments. */
    private final Map<Integer, Value.Group> spread = new HashMap<>();

    private final Set<String> warnings = new TreeSet<>();
    private final Set<String> helpers = new TreeSet<>();
    private final List<Class<?>> checked = new ArrayList<>();

    private final Map<Operation, String> wrappers;

    /** @param wrappers the static methods through which some operations are called */
    Expressions(Imports imports, Place place, Map<Operation, String> wrappers) {
        this.wrappers = wrappers;
        this.imports = imports;
        this.place = place;
        literals = new Literals(imports);
    }

    void define(int step, String text) {
        results.put(step, text);
    }

    /** Whether a step's array can be left to the compiler, in a call that is its only user. */
    boolean canSpread(int step, Value.Group array, Value.Call user) {
        return !wrappers.containsKey(user.operation())
                && user.parts().get(user.parts().size() - 1) instanceof Value.Result last
                && last.step() == step
                && Overloads.canSpread(user, array);
    }

    void spread(int step, Value.Group array) {
        spread.put(step, array);
    }

    /** The keys of the warnings that the expressions so far are sure to get. */
    Set<String> warnings() {
        return warnings;
    }

    Set<String> helpers() {
        return helpers;
    }

    /** The checked exceptions that the expressions so far may throw. */
    List<Class<?>> checked() {
        return checked;
    }

    String of(Value value) {
        noteDeprecation(value.type().raw());
        if (value instanceof Value.Literal literal) {
            return literals.of(literal.constant());
        } else if (value instanceof Value.Result result) {
            return Objects.requireNonNull(results.get(result.step()));
        } else if (value instanceof Value.Call call) {
            return call.equals(Steps.meaning(call)) ? call(call) : of(Steps.meaning(call));
        } else if (value instanceof Value.Group group) {
            return group.type().raw().isArray() ? array(group) : collection(group);
        }
        return value instanceof Value.Stub stub ? Stubs.of(stub, imports, this::of) : "null";
    }

    /** The elements between braces, which is enough where the type is known. */
    String elements(Value.Group array) {
        return Layout.list(
                "{",
                array.parts().stream()
                        .map(part -> element(part, array.type().component()))
                        .toList(),
                "}");
    }

    private String element(Value part, JavaType type) {
        if (part instanceof Value.Group row
                && row.type().equals(type)
                && type.arguments().isEmpty()) {
            return elements(row);
        }
        return type.raw().isPrimitive() ? of(part).replaceFirst("^\\((byte|short)\\) ", "") : of(part);
    }

    private String array(Value.Group array) {
        JavaType erased = JavaType.of(array.type().raw());
        String type = imports.of(erased);
        String made = array.parts().isEmpty()
                ? "new " + type.replaceFirst("\\[", "[0")
                : "new " + type + " " + elements(array);
        if (erased.equals(array.type())) {
            return made;
        }
        warnings.add("unchecked");
        return "(" + imports.exact(array.type()) + ") " + made;
    }

    /** Whether a collection can be made and filled in one expression. */
    static boolean isOneExpression(Value.Group group) {
        return group.parts().isEmpty()
                || (!group.isMap()
                        && group.parts().stream()
                                .noneMatch(part -> part.type().raw().isArray() || part instanceof Value.Stub));
    }

    private String collection(Value.Group group) {
        List<Value> parts = group.parts();
        boolean loneNull = parts.size() == 1 && parts.get(0) instanceof Value.Null;
        String list = parts.isEmpty()
                ? ""
                : loneNull
                        ? imports.of(Collections.class) + ".singletonList(null)"
                        : Layout.list(
                                imports.of(Arrays.class) + ".asList(",
                                parts.stream().map(this::of).toList(),
                                ")");
        if (group.type().raw() == List.class) {
            return parts.isEmpty() ? imports.of(Collections.class) + ".emptyList()" : list;
        }
        return "new " + imports.of(group.type().raw()) + "<>(" + list + ")";
    }

    private String call(Value.Call call) {
        String wrapper = wrappers.get(call.operation());
        if (wrapper != null) {
            return Layout.list(
                    wrapper + "(",
                    IntStream.range(0, call.parts().size())
                            .mapToObj(i -> passed(call, i))
                            .toList(),
                    ")");
        }
        Member member = call.operation().member();
        Class<?> owner = member.getDeclaringClass();
        noteDeprecation((AnnotatedElement) member);
        if (!(member instanceof Executable)) {
            noteDeprecation(owner);
            return imports.of(owner) + "." + member.getName();
        }
        call.operation().checkedExceptions().forEach(type -> checked.add(place.visible(type)));
        if (call.operation().isAnonymous()) {
            return subclass(call);
        } else if (call.operation().hasReceiver()) {
            Value receiver = call.parts().get(0);
            return receiver(receiver, call.operation()) + "." + member.getName()
                    + arguments(call, receiver.type().raw(), 1);
        } else if (owner == Helpers.class) {
            helpers.add(member.getName());
            return member.getName() + arguments(call, owner, 0);
        }
        noteDeprecation(owner);
        String head = member instanceof Method
                ? imports.of(owner) + "." + member.getName()
                : "new " + imports.of(owner) + (call.type().arguments().isEmpty() ? "" : "<>");
        return head + arguments(call, owner, 0);
    }

    private String subclass(Value.Call call) {
        Class<?> parent = call.type().raw();
        noteDeprecation(parent);
        int count = ((Executable) call.operation().member()).getParameterCount();
        List<Value> answers = call.parts().subList(count, call.parts().size());
        return "new " + imports.of(call.type())
                + arguments(call.withParts(call.parts().subList(0, count)), parent, 0) + " "
                + Stubs.body(call.type(), Subclass.methods(parent), answers, imports, this::of);
    }

    /** A wrapper has no overloads, so only a lambda may need a cast. */
    private String passed(Value.Call call, int index) {
        Value argument = call.parts().get(index);
        JavaType parameter = call.operation().parameters().get(index);
        return argument instanceof Value.Stub && argument.type().raw() != parameter.raw()
                ? exactly(argument, parameter)
                : of(argument);
    }

    private String receiver(Value receiver, Operation method) {
        JavaType type = method.parameters().get(0);
        String text = of(receiver);
        // A subclass in another package may hide a method that is not public.
        boolean hidden = !Modifier.isPublic(method.member().getModifiers())
                && !receiver.type().raw().getPackageName().equals(type.raw().getPackageName());
        if (hidden || receiver instanceof Value.Null || Overloads.isPrimitive(receiver)) {
            return "(" + exactly(receiver, type) + ")";
        }
        return receiver instanceof Value.Literal && text.contains(Layout.SPACE) ? "(" + text + ")" : text;
    }

    private String arguments(Value.Call call, Class<?> owner, int first) {
        Executable executable = (Executable) call.operation().member();
        List<Value> arguments = call.parts().subList(first, call.parts().size());
        Set<Integer> contested = Overloads.contested(owner, executable, arguments);
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i++) {
            Value argument = arguments.get(i);
            JavaType parameter = call.operation().parameters().get(i + first);
            if (argument instanceof Value.Result result && spread.containsKey(result.step())) {
                spread.get(result.step()).parts().forEach(element -> texts.add(of(element)));
                break;
            }
            // Anything but the array's own type would be taken for an element, or get a warning.
            boolean varargs = executable.isVarArgs() && i == arguments.size() - 1;
            boolean untyped = argument instanceof Value.Stub
                    && Stubs.isLambda(argument.type())
                    && (!parameter.raw().isInterface()
                            || executable.getTypeParameters().length > 0
                            || (executable instanceof Constructor<?>
                                    && !call.type().arguments().isEmpty()));
            texts.add(contested.contains(i) || varargs || untyped ? exactly(argument, parameter) : of(argument));
        }
        return Layout.list("(", texts, ")");
    }

    /** With the given type as its static one. */
    private String exactly(Value value, JavaType type) {
        String text = of(value);
        if (Overloads.isPrimitive(value) && !type.raw().isPrimitive()) {
            Class<?> box = value instanceof Value.Literal literal
                    ? literal.constant().getClass()
                    : value.type().boxed();
            String boxed = box == Boolean.class && value instanceof Value.Literal
                    ? imports.of(box) + "." + text.toUpperCase(Locale.ROOT)
                    : imports.of(box) + ".valueOf(" + text + ")";
            return type.raw() == box ? boxed : cast(type, text.startsWith("-") ? "(" + text + ")" : text);
        } else if (value instanceof Value.Stub) {
            String typed = Stubs.isLambda(value.type()) ? cast(value.type().concrete(), text) : text;
            return value.type().raw() == type.raw() ? typed : cast(type, typed);
        } else if (value instanceof Value.Null) {
            return cast(type, text);
        }
        return value.type().raw() == type.raw()
                ? text
                : cast(type, value instanceof Value.Literal && text.contains(Layout.SPACE) ? "(" + text + ")" : text);
    }

    private String cast(JavaType type, String text) {
        noteDeprecation(type.raw());
        return "(" + imports.exact(type) + ") " + text;
    }

    private void noteDeprecation(AnnotatedElement element) {
        Deprecated deprecated = element.getAnnotation(Deprecated.class);
        if (deprecated != null) {
            warnings.add(deprecated.forRemoval() ? "removal" : "deprecation");
        }
    }
}
