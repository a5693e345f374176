package dev.surmise.worker.internal.instrument;

import dev.surmise.worker.internal.virtual.Blocking;
import dev.surmise.worker.internal.virtual.Clocks;
import dev.surmise.worker.internal.virtual.Pools;
import dev.surmise.worker.internal.virtual.Replaces;
import dev.surmise.worker.internal.virtual.Threads;
import dev.surmise.worker.internal.virtual.VirtualForkJoinPool;
import dev.surmise.worker.internal.virtual.VirtualPool;
import dev.surmise.worker.internal.virtual.VirtualScheduledPool;
import dev.surmise.worker.internal.virtual.VirtualTimer;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Which calls into the JDK are changed to put code on virtual time, and into what. */
final class Rules {
    /** The most that a rewrite adds to the operand stack. */
    static final int EXTRA_STACK = 2;

    static final Call SET_TO_NOW = Call.ofStatic(Clocks.class, "setToNow", "(Ljava/util/Calendar;)V");

    private static final String CLOCK = "Ljava/time/Clock;";
    private static final String ZONE = "Ljava/time/ZoneId;";
    private static final String EXECUTOR = "Ljava/util/concurrent/Executor;";
    private static final String THREAD_FACTORY = "Ljava/util/concurrent/ThreadFactory;";
    private static final Pattern TIMED_WAIT = Pattern.compile("(await|exchange|poll|offer|try)\\w*");

    private static final Map<String, String> SUBSTITUTES = Map.of(
            "java/util/Timer", Type.getInternalName(VirtualTimer.class),
            "java/util/TimerTask", Type.getInternalName(VirtualTimer.Task.class),
            "java/util/concurrent/ThreadPoolExecutor", Type.getInternalName(VirtualPool.class),
            "java/util/concurrent/ScheduledThreadPoolExecutor", Type.getInternalName(VirtualScheduledPool.class),
            "java/util/concurrent/ForkJoinPool", Type.getInternalName(VirtualForkJoinPool.class));

    private static final Map<String, List<Method>> HOOKS = Stream.of(
                    Clocks.class, Threads.class, Blocking.class, Pools.class)
            .flatMap(type -> Stream.of(type.getMethods()))
            .filter(method -> method.isAnnotationPresent(Replaces.class))
            .collect(Collectors.groupingBy(Method::getName));

    private static final Set<String> ASYNC_METHODS = Stream.of(CompletableFuture.class.getMethods())
            .filter(method -> method.getName().endsWith("Async"))
            .map(Method::getName)
            .collect(Collectors.toSet());

    private final Hierarchy hierarchy;

    /** Writes the instructions that take a call's place. They leave the stack as the call would. */
    @FunctionalInterface
    interface Rewrite {
        void writeTo(MethodVisitor code);
    }

    Rules(Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
    }

    /** The class to instantiate or extend instead of the given one; mostly itself. */
    static String substitute(String name) {
        return SUBSTITUTES.getOrDefault(name, name);
    }

    Optional<Rewrite> find(Call call) {
        return call.isConstructor()
                ? constructor(call)
                : hook(call).or(() -> clockReading(call)).or(() -> async(call)).or(() -> refusal(call));
    }

    private static Optional<Rewrite> constructor(Call call) {
        if (SUBSTITUTES.containsKey(call.owner())) {
            return Optional.of(call.withOwner(substitute(call.owner()))::writeTo);
        }
        if (call.owner().equals("java/util/Date") && call.parameters().isEmpty()) {
            return both(Call.ofStatic(Clocks.class, "currentTimeMillis", "()J"), call.withParameters("J"));
        }
        boolean present = call.owner().equals("java/util/GregorianCalendar")
                && !call.parameters().startsWith("I");
        return present ? thenSetToNow(call) : Optional.empty();
    }

    private Optional<Rewrite> hook(Call call) {
        if (call.owner().equals("java/util/concurrent/Executors")
                && call.parameters().endsWith(THREAD_FACTORY)) {
            // Virtual executors make no threads, so they do without the factory.
            return hook(call.withParameters(call.parameters().replace(THREAD_FACTORY, "")))
                    .map(rewrite -> code -> {
                        code.visitInsn(Opcodes.POP);
                        rewrite.writeTo(code);
                    });
        }
        return HOOKS.getOrDefault(call.name(), List.of()).stream()
                .filter(hook -> replaces(hook, call))
                .findFirst()
                .map(hook -> code -> {
                    Call.ofStatic(hook.getDeclaringClass(), hook.getName(), Type.getMethodDescriptor(hook))
                            .writeTo(code);
                    Type expected = Type.getReturnType(call.descriptor());
                    if (!expected.equals(Type.getReturnType(hook))) {
                        code.visitTypeInsn(Opcodes.CHECKCAST, expected.getInternalName());
                    }
                });
    }

    private boolean replaces(Method hook, Call call) {
        Class<?> owner = hook.getAnnotation(Replaces.class).value();
        List<Type> parameters = List.of(Type.getArgumentTypes(hook));
        List<Type> arguments = List.of(Type.getArgumentTypes(call.descriptor()));
        if (owner != void.class) {
            return call.isStatic()
                    && parameters.equals(arguments)
                    && hierarchy.inheritsStatic(
                            call.owner(), Type.getInternalName(owner), call.name() + call.descriptor());
        }
        // A hook calls the method virtually, which would turn a call of super into a loop.
        return (call.opcode() == Opcodes.INVOKEVIRTUAL || call.opcode() == Opcodes.INVOKEINTERFACE)
                && parameters.subList(1, parameters.size()).equals(arguments)
                && hierarchy.isSubtype(call.owner(), parameters.get(0).getInternalName());
    }

    private Optional<Rewrite> clockReading(Call call) {
        if (call.owner().startsWith("java/time/")
                && (call.name().equals("now") || call.name().equals("dateNow"))) {
            return switch (call.parameters()) {
                case "" ->
                    both(Call.ofStatic(Clocks.class, "systemDefaultZone", "()" + CLOCK), call.withParameters(CLOCK));
                case ZONE ->
                    both(Call.ofStatic(Clocks.class, "system", '(' + ZONE + ')' + CLOCK), call.withParameters(CLOCK));
                default -> Optional.empty();
            };
        }
        boolean calendar = call.name().equals("getInstance")
                && call.isStatic()
                && hierarchy.inheritsStatic(call.owner(), "java/util/Calendar", call.name() + call.descriptor());
        return calendar ? thenSetToNow(call) : Optional.empty();
    }

    private Optional<Rewrite> async(Call call) {
        if (ASYNC_METHODS.contains(call.name())
                && !call.parameters().endsWith(EXECUTOR)
                && (call.isStatic()
                        ? hierarchy.inheritsStatic(
                                call.owner(), "java/util/concurrent/CompletableFuture", call.name() + call.descriptor())
                        : hierarchy.isSubtype(call.owner(), "java/util/concurrent/CompletionStage"))) {
            Call pool = Call.ofStatic(Pools.class, "commonPool", "()Ljava/util/concurrent/ForkJoinPool;");
            return both(pool, call.withParameters(call.parameters() + EXECUTOR));
        }
        return Optional.empty();
    }

    private static Optional<Rewrite> refusal(Call call) {
        boolean startsThread = call.name().equals("startVirtualThread")
                || (call.name().equals("start") && call.owner().startsWith("java/lang/Thread$Builder"));
        if (!startsThread && !waitsInRealTime(call)) {
            return Optional.empty();
        }
        String deed =
                startsThread ? "starts a free-running thread" : "waits in real time with " + call.name() + "(...)";
        return Optional.of(code -> {
            code.visitLdcInsn(deed);
            Call.ofStatic(Threads.class, "refuse", "(Ljava/lang/String;)V").writeTo(code);
            call.writeTo(code);
        });
    }

    private static boolean waitsInRealTime(Call call) {
        return switch (call.name()) {
            case "wait" -> !call.isStatic() && Set.of("(J)V", "(JI)V").contains(call.descriptor());
            case "awaitNanos", "awaitUntil", "timedWait", "invokeAny" ->
                call.owner().startsWith("java/util/concurrent/");
            case "awaitTermination" -> false;
            case "schedule", "scheduleAtFixedRate", "scheduleWithFixedDelay" ->
                call.owner().equals("java/util/concurrent/ForkJoinPool");
            default ->
                call.owner().startsWith("java/util/concurrent/")
                        && call.parameters().endsWith("/TimeUnit;")
                        && TIMED_WAIT.matcher(call.name()).matches();
        };
    }

    private static Optional<Rewrite> thenSetToNow(Call call) {
        return Optional.of(code -> {
            call.writeTo(code);
            code.visitInsn(Opcodes.DUP);
            SET_TO_NOW.writeTo(code);
        });
    }

    private static Optional<Rewrite> both(Call first, Call second) {
        return Optional.of(code -> {
            first.writeTo(code);
            second.writeTo(code);
        });
    }
}
