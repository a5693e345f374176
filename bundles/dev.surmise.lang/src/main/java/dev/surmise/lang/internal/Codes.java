package dev.surmise.lang.internal;

/** The codes of the language's problems. They never change, and docs/language.md lists them. */
public final class Codes {
    public static final String TOO_LARGE = "too-large";
    public static final String SYNTAX = "syntax";
    public static final String UNKNOWN_NAME = "unknown-name";
    public static final String DUPLICATE_NAME = "duplicate-name";
    public static final String DUPLICATE_SYSTEM = "duplicate-system";
    public static final String BAD_SYSTEM = "bad-system";
    public static final String NO_INITIAL = "no-initial-location";
    public static final String DUPLICATE_INITIAL = "duplicate-initial-location";
    public static final String OUTPUT_GUARD = "output-guard";
    public static final String BAD_TIME = "bad-time";
    public static final String UNKNOWN_UNIT = "unknown-unit";
    public static final String MIXED_UNITS = "mixed-units";
    public static final String ZERO_RESOLUTION = "zero-resolution";
    public static final String BAD_TOLERANCE = "bad-tolerance";
    public static final String NOT_IN_MACHINE = "not-in-state-machine";
    public static final String NONDETERMINISTIC = "nondeterministic-edge";
    public static final String BAD_TRAFFIC = "bad-traffic";
    public static final String BAD_PATTERN = "bad-pattern";
    public static final String BAD_ORACLE = "bad-oracle";
    public static final String UNKNOWN_MODE = "unknown-mode";
    public static final String DUPLICATE_LINE = "duplicate-line";
    public static final String BAD_LIMIT = "bad-limit";
    public static final String CONTRADICTORY_EXAMPLE = "contradictory-example";
    public static final String EMPTY_GRAMMAR = "empty-grammar";
    public static final String ENDLESS_RULE = "endless-rule";
    public static final String UNUSED_NAME = "unused-name";
    public static final String OVERLAPPING_GUARDS = "overlapping-guards";
    public static final String IMPOSSIBLE_GUARD = "impossible-guard";
    public static final String DEAD_EDGE = "dead-edge";
    public static final String UNREACHABLE_LOCATION = "unreachable-location";
    public static final String OUTPUT_LOOP = "output-loop";
    public static final String ACCEPTS_NOTHING = "accepts-nothing";
    public static final String FAILED_SCENARIO = "failed-scenario";
    public static final String FAILED_EXAMPLE = "failed-example";
    public static final String UNCHECKED_EXAMPLE = "unchecked-example";

    private Codes() {}
}
