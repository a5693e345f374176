package dev.surmise.worker.internal.recording;

import dev.surmise.worker.internal.protocol.Quotes;
import dev.surmise.worker.internal.protocol.Unusable;
import dev.surmise.worker.recording.CallLog.Ending;
import dev.surmise.worker.recording.Program;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a main class as {@code java} does, until its last thread that is no daemon has ended. */
final class MainRun implements Run {
    private final Program.Main program;
    private final String className;
    private final Set<Path> homes;
    private @Nullable Method main;
    private @Nullable Class<?> type;

    MainRun(Program.Main program, ClassNames names) throws Unusable {
        this.program = program;
        className = names.require(program.className());
        homes = names.home(className).stream().collect(Collectors.toSet());
    }

    @Override
    public Set<Path> homes() {
        return homes;
    }

    @Override
    public void load(ClassLoader loader) throws Unusable, ClassNotFoundException {
        type = Class.forName(className, false, loader);
        // Since Java 25 it need not be static or public, or take the arguments.
        main = Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .flatMap(owner -> Stream.of(owner.getDeclaredMethods()))
                .filter(method -> method.getName().equals("main") && !Modifier.isPrivate(method.getModifiers()))
                .filter(method -> method.getParameterCount() == 0
                        || List.of(method.getParameterTypes()).equals(List.of(String[].class)))
                .max(Comparator.comparingInt(Method::getParameterCount))
                .orElseThrow(() -> new Unusable("no-main-method", program.className() + " has no main method."));
    }

    @Override
    public Ending execute(List<String> notes) {
        try {
            invoke(Objects.requireNonNull(type), Objects.requireNonNull(main));
        } catch (ReflectiveOperationException | LinkageError e) {
            Throwable thrown = Objects.requireNonNullElse(e.getCause(), e);
            thrown.printStackTrace();
            notes.add(program.className() + " threw " + Quotes.printable(thrown.toString()));
            return Ending.CRASHED;
        }
        awaitOtherThreads();
        return Ending.FINISHED;
    }

    private void invoke(Class<?> owner, Method method) throws ReflectiveOperationException {
        Object instance = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = owner.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        method.setAccessible(true);
        if (method.getParameterCount() == 0) {
            method.invoke(instance);
        } else {
            method.invoke(instance, (Object) program.arguments().toArray(String[]::new));
        }
    }

    private static void awaitOtherThreads() {
        while (true) {
            Optional<Thread> other = Thread.getAllStackTraces().keySet().stream()
                    .filter(thread -> !thread.isDaemon() && !thread.equals(Thread.currentThread()))
                    .findAny();
            if (other.isEmpty()) {
                return;
            }
            try {
                other.get().join();
            } catch (InterruptedException ignored) {
                // It was meant for the main method, which has returned.
            }
        }
    }
}
