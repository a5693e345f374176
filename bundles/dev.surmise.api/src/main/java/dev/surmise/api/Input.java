package dev.surmise.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a public method of an adapter an input. What it returns or throws is an output; {@code void} and {@code null}
 * are none. A {@link java.util.concurrent.CompletionStage} gives its output when it completes.
 *
 * <p>A parameter that is an enum, a boolean or has {@link Values} gives one input for each value: {@code dim(boolean)}
 * gives {@code dim_false} and {@code dim_true}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Input {
    /** The input's name, if not the method's. */
    String value() default "";
}
