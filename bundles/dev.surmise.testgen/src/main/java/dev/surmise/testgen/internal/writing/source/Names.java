package dev.surmise.testgen.internal.writing.source;

import dev.surmise.testgen.Finding;
import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.writing.Draft;
import dev.surmise.testgen.internal.writing.Ending;
import dev.surmise.testgen.internal.writing.Expectation;
import dev.surmise.testgen.internal.writing.Steps;
import dev.surmise.testgen.internal.writing.Trees;
import java.lang.constant.Constable;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names for variables, and for tests: the method, the condition and the outcome. */
final class Names {

    private static final int MOST_CONDITIONS = 2;
    private static final int MOST_WORDS = 7;
    private static final Map<Class<?>, String> PLAIN = Map.of(
            String.class,
            "text",
            Class.class,
            "type",
            boolean.class,
            "flag",
            char.class,
            "character",
            byte[].class,
            "bytes",
            char[].class,
            "chars",
            ArrayList.class,
            "list",
            java.util.LinkedHashMap.class,
            "map",
            LinkedHashSet.class,
            "set",
            double[][].class,
            "matrix");
    private static final Map<Finding.Kind, String> FINDINGS = Map.of(
            Finding.Kind.EXIT,
            "ExitsTheJvm",
            Finding.Kind.ENDLESS_LOOP,
            "DoesNotEnd",
            Finding.Kind.STACK_OVERFLOW,
            "OverflowsTheStack",
            Finding.Kind.OUT_OF_MEMORY,
            "RunsOutOfMemory",
            Finding.Kind.JVM_CRASH,
            "CrashesTheJvm");

    private Names() {}

    static String variable(Value.Call call) {
        Class<?> type = call.type().raw();
        Class<?> element = type;
        while (element.isArray()) {
            element = element.getComponentType();
        }
        String name = type.isArray()
                ? (element.isPrimitive() ? "values" : element.getSimpleName() + "Array")
                : JavaType.unboxed(type).isPrimitive() ? "number" : type.getSimpleName();
        name = lower(PLAIN.getOrDefault(type.isArray() ? type : JavaType.unboxed(type), name));
        return name.length() > 1 && javax.lang.model.SourceVersion.isName(name) && !name.matches("java|javax|org|com")
                ? name
                : name + "Value";
    }

    /** What a test is sorted by. */
    static String method(Draft draft) {
        Member member = draft.focus().operation().member();
        return member instanceof Constructor<?>
                ? "new" + member.getDeclaringClass().getSimpleName()
                : lower(member instanceof Field ? word(member.getName()) : member.getName());
    }

    static String test(TestMethod test) {
        Draft draft = test.draft();
        Value.Call focus = draft.focus();
        List<String> conditions = focus.parts().stream()
                .skip(focus.operation().hasReceiver() ? 1 : 0)
                .map(part -> argument(draft, part))
                .filter(it -> !it.isEmpty())
                .distinct()
                .limit(MOST_CONDITIONS)
                .toList();
        String condition = conditions.isEmpty() ? history(draft) : "With" + String.join("And", conditions);
        return method(draft)
                + condition
                + test.finding()
                        .map(it -> FINDINGS.getOrDefault(it.kind(), "ReachesOutside"))
                        .orElseGet(() -> outcome(draft));
    }

    /** The last earlier call of a method on some object, or else what the receiver was made of. */
    private static String history(Draft draft) {
        List<Value.Call> earlier = draft.test().steps().subList(0, draft.actions() - 1);
        for (int i = earlier.size() - 1; i >= 0; i--) {
            if (earlier.get(i).operation().hasReceiver()
                    && (Trees.uses(draft.test(), i) == 0 || leadsToReceiver(draft, i))) {
                return "After" + word(earlier.get(i).operation().member().getName());
            }
        }
        Value.Call focus = draft.focus();
        if (focus.operation().hasReceiver() && focus.parts().get(0) instanceof Value.Result receiver) {
            return earlier.get(receiver.step()).parts().stream()
                    .map(part -> argument(draft, part))
                    .filter(it -> !it.isEmpty())
                    .findFirst()
                    .map(it -> "Of" + it)
                    .orElse("");
        }
        String constant =
                focus.operation().hasReceiver() ? argument(draft, focus.parts().get(0)) : "";
        return constant.isEmpty() ? "" : "Of" + constant;
    }

    /** Whether an earlier call has made the receiver of the last, or was on that too. */
    private static boolean leadsToReceiver(Draft draft, int step) {
        Value.Call focus = draft.focus();
        return focus.operation().hasReceiver()
                && focus.parts().get(0) instanceof Value.Result receiver
                && (receiver.step() == step
                        || draft.test().steps().get(step).parts().get(0).equals(receiver));
    }

    private static String argument(Draft draft, Value part) {
        Value value = part instanceof Value.Result result
                ? Steps.meaning(draft.test().steps().get(result.step()))
                : part;
        if (value instanceof Value.Call call) {
            boolean wraps =
                    call.parts().size() == 1 && call.parts().get(0).type().equals(JavaType.STRING);
            return call.operation().member() instanceof Field field
                    ? word(field.getName())
                    : wraps ? argument(draft, call.parts().get(0)) : "";
        }
        return describe(value);
    }

    /** Empty if there is nothing special about it. */
    private static String describe(Value value) {
        if (value instanceof Value.Null) {
            return "Null";
        } else if (value instanceof Value.Group) {
            String kind = value.type().raw().isArray()
                    ? "Array"
                    : Map.class.isAssignableFrom(value.type().raw()) ? "Map" : "Collection";
            return value.parts().isEmpty()
                    ? "Empty" + kind
                    : value.parts().stream().anyMatch(Value.Null.class::isInstance) ? "NullElement" : "";
        }
        Constable constant = value instanceof Value.Literal literal ? literal.constant() : "?";
        if (constant instanceof Number number) {
            return Literals.nameOf(number)
                    .map(Names::word)
                    .orElse(
                            number.doubleValue() == 0
                                    ? "Zero"
                                    : number.doubleValue() == 1 ? "One" : number.doubleValue() < 0 ? "Negative" : "");
        } else if (constant instanceof String text) {
            return text.isEmpty() ? "EmptyText" : text.isBlank() ? "BlankText" : firstWord(text);
        }
        return constant instanceof Enum<?> member
                ? word(member.name())
                : constant instanceof Boolean ? word(constant.toString()) : "";
    }

    private static String firstWord(String text) {
        Matcher first =
                Pattern.compile("([A-Z]{3,16}|[A-Za-z][a-z]{2,15})(?![A-Za-z])").matcher(text);
        return first.lookingAt() ? word(first.group()) : "";
    }

    private static String outcome(Draft draft) {
        if (draft.ending().isPresent()) {
            Ending ending = draft.ending().get();
            return ending.message()
                    .map(Names::complaint)
                    .filter(it -> !it.isEmpty())
                    .map(it -> "Reports" + it)
                    .orElse("Throws" + word(ending.type().getSimpleName()));
        }
        Value.Call focus = draft.focus();
        Optional<Value> result =
                Optional.ofNullable(draft.expected().get(draft.actions() - 1)).flatMap(Expectation::value);
        if (focus.type().raw() == void.class || focus.operation().member() instanceof Constructor<?>) {
            boolean looks = draft.test().length() > draft.actions();
            return !looks
                    ? "Succeeds"
                    : (draft.changes() ? "Sets" : "Keeps")
                            + looked(draft.test().steps().get(draft.actions()));
        } else if (result.orElse(null) instanceof Value.Result) {
            return "ReturnsSameObject";
        }
        String special = result.map(Names::describe).orElse("");
        if (special.isEmpty()
                && result.orElse(null) instanceof Value.Literal literal
                && literal.constant() instanceof Number
                && literal.constant().toString().matches("\\d{1,4}")) {
            return "Returns" + literal.constant();
        }
        Class<?> type = result.map(Value::type).orElse(focus.type()).raw();
        return "Returns" + (special.isEmpty() ? word(type.getSimpleName().replace("[]", "Array")) : special);
    }

    /** The first words of a message, up to where it starts to quote. Empty if they are too few to say much. */
    private static String complaint(String message) {
        List<String> words = Stream.of(message.split("[^A-Za-z_ ']| '| at ", -1)[0]
                        .replace("'", "")
                        .split(" +", -1))
                .filter(it -> !it.matches("(?i)|the|an?"))
                .limit(MOST_WORDS)
                .toList();
        return words.size() < 2
                ? ""
                : word(String.join(" ", words))
                        .replaceFirst("(Non|Of|To|For|In|At|Is|But|Was|Than|As|Or|And|With)+$", "");
    }

    private static String looked(Value.Call observer) {
        String name = observer.operation().member().getName();
        return !observer.operation().hasReceiver()
                ? "Contents"
                : name.equals("toString") || name.equals("peek")
                        ? "State"
                        : word(name.replaceFirst("^(get|is|to)(?=[A-Z])", ""));
    }

    /** In camel case, starting with a capital. */
    private static String word(String name) {
        return Stream.of(name.split("[^A-Za-z0-9]+"))
                .filter(part -> !part.isEmpty())
                .map(part -> Character.toUpperCase(part.charAt(0))
                        + (part.matches("[A-Z0-9]+") ? part.substring(1).toLowerCase(Locale.ROOT) : part.substring(1)))
                .collect(Collectors.joining());
    }

    /** {@code URLReader} becomes {@code urlReader}. */
    private static String lower(String name) {
        return Pattern.compile("^[A-Z]+(?![a-z])|^[A-Z]")
                .matcher(name)
                .replaceFirst(capitals -> capitals.group().toLowerCase(Locale.ROOT));
    }
}
