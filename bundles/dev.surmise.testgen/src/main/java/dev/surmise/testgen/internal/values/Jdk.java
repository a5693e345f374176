package dev.surmise.testgen.internal.values;

import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.runtime.Helpers;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.StringReader;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Paths;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Date;
import java.util.Formatter;
import java.util.GregorianCalendar;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.Timer;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The parts of the JDK that make arguments: those that are harmless, and give the same value in each run. */
final class Jdk {
    /** Their constructors and factories are tried for any type that they fit. */
    private static final List<Class<?>> MAKERS = List.of(
            Helpers.class,
            StringReader.class,
            StringWriter.class,
            ByteArrayInputStream.class,
            ByteArrayOutputStream.class,
            StringBuilder.class,
            BigDecimal.class,
            GregorianCalendar.class,
            StandardCharsets.class,
            Paths.class,
            LocalDate.class,
            ZoneOffset.class,
            IllegalStateException.class);

    private static final List<Class<?>> COLLECTIONS = List.of(
            ArrayList.class,
            LinkedHashSet.class,
            LinkedList.class,
            TreeSet.class,
            LinkedHashMap.class,
            TreeMap.class,
            ArrayDeque.class);
    private static final Pattern SAFE = Pattern.compile(
            "java\\.(math|text|time|time\\.\\w+|util|util\\.function|util\\.regex|util\\.concurrent\\.atomic|util\\.stream)\\.\\w+"
                    + "|java\\.lang\\.(String\\w+|\\w*Exception|Throwable)|java\\.nio\\.\\w+Buffer|java\\.net\\.URI"
                    + "|java\\.io\\.(File|\\w*Exception|(Buffered|Data|Print|Pushback|LineNumber|InputStream|OutputStream)\\w+)");
    private static final Pattern UNSTABLE = Pattern.compile(
            "now|(system|default|getDefault|random|probable|getAvailable|allocateDirect|createTemp|listRoots|generate|iterate|tick).*|get\\w*Instance");
    private static final Set<Class<?>> FROM_THE_MOMENT =
            Set.of(Date.class, GregorianCalendar.class, Random.class, SplittableRandom.class);

    private Jdk() {}

    static boolean has(Class<?> type) {
        return type.getModule().isNamed();
    }

    static Stream<Class<?>> makers(Class<?> wanted) {
        boolean safe = SAFE.matcher(wanted.getName()).matches() && wanted != Timer.class && wanted != Formatter.class;
        return Stream.concat(Stream.<Class<?>>of(wanted).filter(it -> safe), MAKERS.stream())
                .distinct();
    }

    static boolean isUsable(Member member) {
        if (member instanceof Field) {
            return true;
        }
        Executable executable = (Executable) member;
        List<Class<?>> parameters = List.of(executable.getParameterTypes());
        Class<?> owner = member.getDeclaringClass();
        boolean opensFile = owner.getSimpleName().startsWith("Print")
                && parameters.size() > 0
                && (parameters.get(0) == String.class || parameters.get(0) == File.class);
        boolean fromTheMoment = member instanceof Constructor<?>
                && FROM_THE_MOMENT.contains(owner)
                && parameters.stream().noneMatch(Class::isPrimitive);
        boolean plain =
                parameters.size() <= 1 || owner.getPackageName().matches("java.(time|util)") || owner == Paths.class;
        return plain
                && parameters.size() <= 3
                && !opensFile
                && !fromTheMoment
                && !member.getName().equals("reserialize")
                && !UNSTABLE.matcher(member.getName()).matches()
                && !executable.isAnnotationPresent(Deprecated.class);
    }

    /** Whether an int that it takes is the size of a buffer. */
    static boolean takesCapacity(Member member) {
        return has(member.getDeclaringClass())
                && member.getDeclaringClass()
                        .getName()
                        .matches("java\\.(n?io\\..*|lang\\.StringB.*|util\\.(BitSet|.*(Map|Set|List|Queue|Array)))");
    }

    /** The collection that stands for a type, if that is one of the JDK's. */
    static Optional<JavaType> collection(JavaType wanted) {
        if (wanted.arguments().isEmpty()
                || !(Iterable.class.isAssignableFrom(wanted.raw()) || Map.class.isAssignableFrom(wanted.raw()))) {
            return Optional.empty();
        }
        List<JavaType> elements = wanted.concrete().arguments();
        return COLLECTIONS.stream()
                .filter(wanted.raw()::isAssignableFrom)
                .findFirst()
                .map(raw -> new JavaType(raw, elements, JavaType.Variance.EXACT));
    }
}
