package dev.surmise.testgen.internal.writing;

import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.values.Access;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TimeZone;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The calls that look at a value and, to go by their names, leave it as it is. */
final class Observers {
    private static final int MOST = 40;
    private static final Pattern LOOKING =
            Pattern.compile("(get|is|has|to)[A-Z]\\w*|\\w+(Value|Index|Count|Size)|size|length|peek|count");
    private static final Pattern NOT_LOOKING =
            Pattern.compile("getClass|getAnd\\w+|getNext\\w*|getStackTrace|getSuppressed|getLocalized\\w+");
    private static final Set<String> OF_THE_JDK = Set.of(
            "toString",
            "size",
            "hasNext",
            "nextIndex",
            "getKey",
            "getValue",
            "getIndex",
            "getErrorIndex",
            "getTime",
            "getTimeInMillis",
            "getID",
            "toByteArray",
            "position",
            "getMessage");
    private static final Set<Class<?>> ZONED = Set.of(Date.class, Calendar.class, TimeZone.class);

    private static final Method DESCRIBE = Stream.of(Arrays.class.getMethods())
            .filter(method -> method.getName().equals("deepToString"))
            .findFirst()
            .orElseThrow();

    private final Access access;
    private final Map<JavaType, List<Operation>> byType = new HashMap<>();

    Observers(Access access) {
        this.access = access;
    }

    List<Value.Call> of(Value value) {
        JavaType type = value.type();
        if (type.raw().isArray()) {
            return type.component().raw().isPrimitive()
                    ? List.of(Steps.naming(value))
                    : List.of(
                            Steps.naming(value),
                            new Value.Call(
                                    new Operation(DESCRIBE, List.of(JavaType.of(Object[].class)), JavaType.STRING),
                                    List.of(value)));
        } else if (type.raw().isPrimitive()
                || type.raw().isEnum()
                || type.raw() == String.class
                || type.raw() == Class.class
                || type.isBox()) {
            return List.of();
        }
        List<Value.Call> calls = new ArrayList<>();
        if (List.class.isAssignableFrom(type.raw()) || Queue.class.isAssignableFrom(type.raw())) {
            calls.add(copy(ArrayList.class, Collection.class, value));
        } else if (Map.class.isAssignableFrom(type.raw())) {
            calls.addAll(sorted(copy(TreeMap.class, Map.class, value)));
        } else if (Set.class.isAssignableFrom(type.raw())) {
            calls.addAll(sorted(copy(TreeSet.class, Collection.class, value)));
        }
        byType.computeIfAbsent(type, this::methods)
                .forEach(method -> calls.add(new Value.Call(method, List.of(value))));
        return calls;
    }

    private List<Value.Call> sorted(Value.Call copy) {
        return methods(JavaType.OBJECT).stream()
                .map(toString -> new Value.Call(Operation.on(copy.type(), (Method) toString.member()), List.of(copy)))
                .toList();
    }

    private static Value.Call copy(Class<?> kind, Class<?> from, Value value) {
        try {
            JavaType type = new JavaType(
                    kind,
                    Collections.nCopies(kind.getTypeParameters().length, JavaType.OBJECT),
                    JavaType.Variance.EXACT);
            return new Value.Call(
                    new Operation(kind.getConstructor(from), List.of(JavaType.of(from)), type), List.of(value));
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }

    private List<Operation> methods(JavaType type) {
        Class<?> raw = type.raw();
        try {
            Set<String> fields =
                    Stream.of(raw.getDeclaredFields()).map(Field::getName).collect(Collectors.toSet());
            Map<String, Method> byName = new TreeMap<>();
            Stream.of(raw.getDeclaredMethods(), raw.getMethods(), Object.class.getMethods())
                    .flatMap(Stream::of)
                    .filter(method -> method.getParameterCount() == 0
                            && method.getReturnType() != void.class
                            && !Modifier.isStatic(method.getModifiers()))
                    .filter(method -> access.allows(method)
                            && !method.isAnnotationPresent(Deprecated.class)
                            && looks(raw, method, fields))
                    .forEach(method -> byName.putIfAbsent(method.getName(), method));
            return byName.values().stream()
                    .map(method -> Operation.on(type, method))
                    .filter(operation -> access.allows(operation))
                    .limit(MOST)
                    .toList();
        } catch (LinkageError e) {
            // A signature names a class that is missing.
            return List.of();
        }
    }

    private static boolean looks(Class<?> type, Method method, Set<String> fields) {
        String name = method.getName();
        if (type.getModule().isNamed() || method.getDeclaringClass().getModule().isNamed()) {
            return OF_THE_JDK.contains(name)
                    && !(name.equals("toString") && ZONED.stream().anyMatch(zoned -> zoned.isAssignableFrom(type)));
        }
        boolean accessor = fields.contains(name) && !name.matches("next|read|take|poll|pop|close|hashCode");
        return accessor
                || (LOOKING.matcher(name).matches()
                        && !NOT_LOOKING.matcher(name).matches());
    }
}
