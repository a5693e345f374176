package dev.surmise.timed.internal.product;

import dev.surmise.timed.internal.zones.Constraint;
import java.util.List;
import java.util.Optional;

/**
 * An input or a time-out on a way through the product, whose time is still open.
 *
 * @param mayWait whether time may pass before it
 */
record Step(boolean mayWait, List<Constraint> conditions, Optional<String> input, long resets) {}
