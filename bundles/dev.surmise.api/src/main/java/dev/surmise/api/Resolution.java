package dev.surmise.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.concurrent.TimeUnit;

/** The step of an adapter's clock, if it is not 1 ms. Inputs come, and timers fire, only on whole steps. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Resolution {
    long value() default 1;

    TimeUnit unit();
}
