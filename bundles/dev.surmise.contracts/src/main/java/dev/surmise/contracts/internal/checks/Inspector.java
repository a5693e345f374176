package dev.surmise.contracts.internal.checks;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Knows what to look at in the objects of one class. */
public final class Inspector {
    /** The observer that iterates. */
    public static final String ELEMENTS = "\\elements";

    /** The observer that iterates over a map. */
    public static final String ENTRIES = "\\entries";

    private static final ClassValue<Map<String, Method>> METHODS = new ClassValue<Map<String, Method>>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> type) {
            return new ConcurrentHashMap<>();
        }
    };

    final Class<?> subject;
    final List<String> observers;
    private final Map<Class<?>, Layout> layouts = new ConcurrentHashMap<>();

    /** The fields of a class, the inherited ones too. */
    static final class Layout {
        final List<String> names = new ArrayList<>();
        final List<Field> fields = new ArrayList<>();
        boolean open;
    }

    /** Observers, such as "size()", change nothing. They are asked before and after each call. */
    public Inspector(Class<?> subject, String... observers) {
        this.subject = subject;
        this.observers = Arrays.asList(observers);
    }

    /** A call that is yet to be made. */
    public Call call() {
        return call("");
    }

    /** The same, with the method that a violation is to name. */
    public Call call(String method) {
        return new Call(this, method);
    }

    /** An object between two calls. */
    public Call look(Object object) {
        return call().with(Call.THIS, object).returned(null);
    }

    public List<String> fieldNames() {
        return layout(subject).names;
    }

    Layout layout(Class<?> type) {
        Layout known = layouts.get(type);
        return known != null ? known : layouts.computeIfAbsent(type, this::survey);
    }

    private Layout survey(Class<?> type) {
        Layout layout = new Layout();

        for (Class<?> owner = type; owner != null && isOpen(owner); owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                    field.setAccessible(true);
                    layout.names.add((layout.names.contains(field.getName()) ? "super." : "") + field.getName());
                    layout.fields.add(field);
                }
            }
        }
        // All that a subclass of ArrayList or the like may have is its elements.
        boolean bare = layout.fields.isEmpty()
                && !subject.isAssignableFrom(type)
                && (Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type))
                && type.getSuperclass() != Object.class
                && !Modifier.isAbstract(type.getSuperclass().getModifiers());
        layout.open = isOpen(type) && !bare;
        return layout;
    }

    /** Of the JDK's classes, only the subject, its superclasses and those nested in them are looked into. */
    private boolean isOpen(Class<?> type) {
        if (type.isArray() || type.isSynthetic() || Proxy.isProxyClass(type) || Enum.class.isAssignableFrom(type)) {
            return false;
        }
        Class<?> outer = type;
        while (outer.getEnclosingClass() != null && !outer.isAssignableFrom(subject)) {
            outer = outer.getEnclosingClass();
        }
        return !isOfJdk(type)
                || (isOfJdk(subject) && type.getPackage() == subject.getPackage() && outer.isAssignableFrom(subject));
    }

    private static boolean isOfJdk(Class<?> type) {
        return type.getClassLoader() == null
                || type.getClassLoader() == ClassLoader.getSystemClassLoader().getParent()
                || type.getName().startsWith("java.")
                || type.getName().startsWith("sun.");
    }

    static Method method(Class<?> type, String name, int parameters) {
        return METHODS.get(type).computeIfAbsent(name, unused -> {
            List<Method> all = new ArrayList<>(Arrays.asList(type.getMethods()));
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                Collections.addAll(all, owner.getDeclaredMethods());
            }
            Method found = all.stream()
                    .filter(it -> it.getName().equals(name.replace("()", "")) && it.getParameterCount() == parameters)
                    .findFirst()
                    .orElseThrow(() -> new AssertionError(type.getName() + " no longer has the method " + name + "."));
            if (!isOfJdk(found.getDeclaringClass()) || !Modifier.isPublic(found.getModifiers())) {
                found.setAccessible(true);
            }
            return found;
        });
    }
}
