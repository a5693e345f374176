package dev.surmise.contracts.internal.exploring;

import dev.surmise.contracts.internal.terms.Term;
import dev.surmise.contracts.internal.vocabulary.ClassFiles;
import dev.surmise.contracts.internal.vocabulary.Mentions;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.Value;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A method or a constructor that gets a contract.
 *
 * @param parameters their names
 */
public record Routine(Operation operation, List<String> parameters, Mentions mentions) {
    static Routine of(Operation operation, ClassFiles files) {
        Executable executable = (Executable) operation.member();
        return new Routine(operation, files.parameterNames(executable), files.mentions(executable));
    }

    public Executable executable() {
        return (Executable) operation.member();
    }

    public boolean hasReceiver() {
        return operation.hasReceiver();
    }

    public boolean isConstructor() {
        return operation.member() instanceof Constructor<?>;
    }

    public boolean hasResult() {
        return operation.result().raw() != void.class;
    }

    /** Whether an argument is a lambda or the like. */
    public boolean takesCode() {
        return Stream.of(executable().getParameterTypes())
                .anyMatch(type -> type.isInterface()
                        && Value.Stub.methods(type).size() == 1
                        && type != Iterable.class
                        && type != Comparable.class
                        && type != Comparator.class);
    }

    /** False if all its fields are final values. */
    public boolean receiverCanChange() {
        return Stream.<Class<?>>iterate(operation.parameters().get(0).raw(), Objects::nonNull, Class::getSuperclass)
                .flatMap(type -> Stream.of(type.getDeclaredFields()))
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .anyMatch(field -> !Modifier.isFinal(field.getModifiers())
                        || !(field.getType().isPrimitive() || field.getType() == String.class));
    }

    public List<Term> namedConstants() {
        return ClassFiles.namedConstants(executable().getDeclaringClass());
    }

    public boolean isCalledBy(Value.Call step) {
        return step.operation().member().equals(operation.member());
    }

    /** As in {@code E remove(int index)}. */
    public String signature() {
        java.lang.reflect.Type[] types = executable().getGenericParameterTypes();
        String list = IntStream.range(0, types.length)
                .mapToObj(i -> simple(types[i].getTypeName()) + " " + parameters.get(i))
                .collect(Collectors.joining(", "));
        String result = executable() instanceof Method method
                ? (hasReceiver() ? "" : "static ")
                        + simple(method.getGenericReturnType().getTypeName()) + " "
                : "";
        return result + operation.sourceName() + "("
                + (executable().isVarArgs() ? list.replaceFirst("\\[](?= \\S+$)", "...") : list) + ")";
    }

    private static String simple(String type) {
        return type.replaceAll("[\\p{javaJavaIdentifierPart}.]*[.$](?=\\p{javaJavaIdentifierStart})", "");
    }
}
