package dev.surmise.ui.adapter.internal.code;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalUnit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.eclipse.jdt.core.dom.IMethodBinding;
import org.eclipse.jdt.core.dom.ITypeBinding;

/** Small, plausible values for the JDK's types. */
final class Constants {
    private static final Pattern NANOS = Pattern.compile("(?i).*(nano|ticker).*");
    private static final Pattern MILLIS =
            Pattern.compile("(?i:.*(milli|timeout|delay|interval|period|duration|ttl).*)|ms|.*Ms");
    private static final Pattern SECONDS = Pattern.compile("(?i).*sec(ond)?s");
    private static final Pattern SHARE = Pattern.compile("(?i).*(ratio|probability|fraction|loadFactor)");

    private Constants() {}

    /** @param counted whether a unit of time comes with the number */
    static Optional<String> number(ITypeBinding type, String name, boolean counted) {
        String whole = "2";
        if (counted || SECONDS.matcher(name).matches()) {
            whole = "30";
        } else if (NANOS.matcher(name).matches() && Types.is(type, long.class, Long.class)) {
            whole = "30_000_000_000";
        } else if (MILLIS.matcher(name).matches()) {
            whole = "30_000";
        }
        String decimal = SHARE.matcher(name).matches() ? "0.5" : whole + ".0";
        return Optional.ofNullable(
                switch (type.getErasure().getQualifiedName()) {
                    case "int", "java.lang.Integer", "java.lang.Number" -> whole;
                    case "long", "java.lang.Long" -> whole + "L";
                    case "double", "java.lang.Double" -> decimal;
                    case "float", "java.lang.Float" -> decimal + "f";
                    case "short", "java.lang.Short" -> "(short) 2";
                    case "byte", "java.lang.Byte" -> "(byte) 2";
                    case "char", "java.lang.Character" -> "'a'";
                    case "boolean", "java.lang.Boolean" -> "false";
                    default -> null;
                });
    }

    static Optional<String> object(ITypeBinding type, String name, Body body) {
        Imports imports = body.imports;
        if (Types.takesText(type)) {
            return Optional.of(body.text());
        }
        if (isClock(type, name)) {
            return Optional.of(body.use(Body.TIME) + reading(type, name));
        }
        return Optional.ofNullable(
                switch (type.getErasure().getQualifiedName()) {
                    case "java.time.Duration", "java.time.temporal.TemporalAmount" ->
                        imports.of(Duration.class) + ".ofSeconds(30)";
                    case "java.util.concurrent.TimeUnit" -> imports.of(TimeUnit.class) + ".SECONDS";
                    case "java.time.temporal.ChronoUnit", "java.time.temporal.TemporalUnit" ->
                        imports.of(ChronoUnit.class) + ".SECONDS";
                    case "java.time.Instant" -> body.use(Body.TIME) + ".instant()";
                    case "java.time.LocalDate",
                            "java.time.LocalTime",
                            "java.time.LocalDateTime",
                            "java.time.ZonedDateTime",
                            "java.time.OffsetDateTime" -> imports.raw(type) + ".now(" + body.use(Body.TIME) + ")";
                    case "java.time.ZoneId" -> body.use(Body.TIME) + ".getZone()";
                    case "java.math.BigDecimal", "java.math.BigInteger" -> imports.raw(type) + ".valueOf(2)";
                    case "java.util.Random" -> "new " + imports.raw(type) + "(1)";
                    case "java.util.UUID" -> "new " + imports.raw(type) + "(0, 1)";
                    case "java.util.Locale" -> imports.raw(type) + ".ROOT";
                    case "java.util.Optional" -> imports.raw(type) + ".empty()";
                    case "java.util.Comparator" -> imports.raw(type) + ".comparing(Object::toString)";
                    case "java.lang.Iterable", "java.util.Collection", "java.util.List" ->
                        "new " + imports.of(ArrayList.class) + "<>()";
                    case "java.util.Set" -> "new " + imports.of(LinkedHashSet.class) + "<>()";
                    case "java.util.Map" -> "new " + imports.of(LinkedHashMap.class) + "<>()";
                    case "java.util.Queue", "java.util.Deque" -> "new " + imports.of(ArrayDeque.class) + "<>()";
                    case "java.util.concurrent.ThreadFactory" ->
                        imports.of(Executors.class) + ".defaultThreadFactory()";
                    case "java.lang.Throwable" -> "new Exception()";
                    default -> null;
                });
    }

    static boolean isUnit(ITypeBinding type) {
        return Types.is(type, TimeUnit.class, ChronoUnit.class, TemporalUnit.class);
    }

    static boolean isVirtualTime(ITypeBinding type) {
        return Types.is(
                type,
                Clock.class,
                InstantSource.class,
                Executor.class,
                ExecutorService.class,
                ScheduledExecutorService.class);
    }

    /** Also a function without parameters that tells the time, such as a ticker. */
    private static boolean isClock(ITypeBinding type, String name) {
        IMethodBinding function = type.getFunctionalInterfaceMethod();
        if (isVirtualTime(type) || function == null || function.getParameterTypes().length > 0) {
            return isVirtualTime(type);
        }
        return Types.is(function.getReturnType(), Instant.class, long.class, Long.class)
                && (Types.is(function.getReturnType(), Instant.class, long.class)
                        || name.matches("(?i).*(clock|time|now|nano|milli|tick).*"));
    }

    private static String reading(ITypeBinding type, String name) {
        if (isVirtualTime(type)) {
            return "";
        }
        IMethodBinding function = type.getFunctionalInterfaceMethod();
        if (Types.is(function.getReturnType(), Instant.class)) {
            return "::instant";
        }
        return NANOS.matcher(name + type.getName() + function.getName()).matches() ? "::nanoTime" : "::millis";
    }
}
