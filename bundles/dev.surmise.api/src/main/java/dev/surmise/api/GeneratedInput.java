package dev.surmise.api;

/** A value, and whatever structure its generator needs to vary it. It never changes. */
public interface GeneratedInput<T> {
    T value();

    /** A similar input. */
    GeneratedInput<T> mutate(InputContext context);
}
