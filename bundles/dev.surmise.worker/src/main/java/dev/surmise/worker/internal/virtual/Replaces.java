package dev.surmise.worker.internal.virtual;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method that users' code calls instead of the JDK's method of the same name. It has the same
 * parameters, after the receiver if the JDK's method has one.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Replaces {
    /** The class of the static method. Without one, it is an instance method of the first parameter's type. */
    Class<?> value() default void.class;
}
