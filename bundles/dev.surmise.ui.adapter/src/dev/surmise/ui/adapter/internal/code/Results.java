package dev.surmise.ui.adapter.internal.code;

import java.time.Duration;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.ITypeBinding;

/** Turns what a method returns into one of a few outputs. */
final class Results {
    static final String SIGN = """
            /** A model needs few outputs, and a number could be anything. */
            private static String sign(double number) {
            return number == 0 ? "zero" : number > 0 ? "positive" : "negative";
            }
            """;

    private Results() {}

    /** The return type of an input, and the statement that makes its call. */
    record Result(String type, String statement) {}

    static boolean isSmall(ITypeBinding type) {
        return type.isEnum() || Types.is(type, boolean.class, Boolean.class, char.class, Character.class, String.class);
    }

    static boolean isNumber(ITypeBinding type) {
        return type.isPrimitive() && !isSmall(type) && !Types.is(type, void.class);
    }

    static Result of(Operation operation, String call, Imports imports) {
        ITypeBinding type = Types.bound(operation.method().getReturnType());
        boolean fluent = Types.isA(type, operation.owner()) && !isSmall(type);
        if (Types.is(type, void.class, Void.class) || fluent) {
            return new Result("void", call + ";");
        }
        if (isSmall(type) && imports.visible(type)) {
            return new Result(imports.of(type), "return " + call + ";");
        }
        if (Types.is(type, CompletionStage.class, CompletableFuture.class)) {
            boolean small = Stream.of(type.getTypeArguments()).anyMatch(Results::isSmall);
            String stage = small ? call : call + ".thenApply(unused -> \"done\")";
            return new Result(imports.of(CompletionStage.class) + "<?>", "return " + stage + ";");
        }
        String reduced = isNumber(type) ? "sign(" + call + ")" : call + test(type, imports);
        return new Result(imports.of(String.class), "return " + reduced + ";");
    }

    private static String test(ITypeBinding type, Imports imports) {
        if (imports.visible(type)) {
            if (Types.is(type, Optional.class, OptionalInt.class, OptionalLong.class, OptionalDouble.class)) {
                return ".isPresent() ? \"present\" : \"absent\"";
            }
            if (Types.isA(type, Collection.class, Map.class)) {
                return ".isEmpty() ? \"empty\" : \"filled\"";
            }
            if (Types.is(type, Duration.class)) {
                return ".isZero() ? \"zero\" : \"nonzero\"";
            }
            if (Types.isA(type, Future.class)) {
                return ".isDone() ? \"done\" : \"pending\"";
            }
        }
        return " == null ? \"none\" : \"some\"";
    }
}
