package dev.surmise.testgen.internal.writing;

import dev.surmise.testgen.Finding;
import dev.surmise.testgen.internal.model.TestCase;

/** A test that brings the code under test down, and so is printed but never run. */
public record Reproducer(TestCase test, Finding finding) {}
