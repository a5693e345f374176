package dev.surmise.timed.learning;

import java.time.Duration;

/** What a run has spent so far. A test is one reset of the system. */
public record Effort(int rounds, long generations, long tests, long inputs, Duration elapsed) {}
